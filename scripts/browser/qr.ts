// Defines the <qr-code data-text="…"> element. The page fetches this only to show an invitation.

import { renderSVG } from "uqr";

class QrCode extends HTMLElement {
  static observedAttributes = ["data-text"];

  attributeChangedCallback(): void {
    const picture = new Image();
    picture.alt = "";
    const drawing = renderSVG(this.dataset.text ?? "", { border: 4 });
    picture.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
    this.replaceChildren(picture);
  }
}

customElements.define("qr-code", QrCode);

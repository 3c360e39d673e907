//! Reading a link's `lang` parameter, and removing it from the address.

use mancala::links::split_language;

#[test]
fn the_language_is_removed_and_the_other_parameters_are_unchanged() {
    for (link, tag, rest) in [
        ("#/?lang=es", "es", "#/"),
        ("#/rules?lang=ES-mx&seeds=5", "ES-mx", "#/rules?seeds=5"),
        ("#/turn?south=Zo%C3%AB+B.&lang=ja&id=1", "ja", "#/turn?south=Zo%C3%AB+B.&id=1"),
    ] {
        assert_eq!(split_language(link), Some((tag.to_owned(), rest.to_owned())), "{link}");
    }
}

#[test]
fn the_language_is_found_in_a_link_that_chat_or_mail_has_altered() {
    for link in [
        "#/rules?seeds=5&amp;lang=pt",
        "#/rules?seeds=5&#38;lang=pt",
        "#/rules?seeds=5&LANG=pt).",
        "#%2Frules%3Fseeds%3D5%26lang%3Dpt",
    ] {
        let expected = ("pt".to_owned(), "#/rules?seeds=5".to_owned());
        assert_eq!(split_language(link), Some(expected), "{link}");
    }
}

#[test]
fn nothing_else_is_read_as_a_language() {
    for link in ["", "#/", "#lang", "#/rules?slang=es", "#/turn?south=A%26lang%3Des"] {
        assert_eq!(split_language(link), None, "{link}");
    }
}

//! The English translator for native code: the command and the tests.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::variable::Variable;

thread_local! {
    static ENGLISH: FluentBundle<FluentResource> = {
        let source = include_str!("languages/en.ftl").to_owned();
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("it is a language")]);
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(source).expect("it is Fluent"));
        bundle
    };
}

pub fn english(id: &str, variables: &[(&str, Variable)]) -> String {
    let mut arguments = FluentArgs::new();
    for (name, variable) in variables {
        match variable {
            Variable::Number(number) => arguments.set(*name, *number),
            Variable::Text(text) => arguments.set(*name, text),
        }
    }
    ENGLISH.with(|bundle| {
        let pattern = bundle.get_message(id).and_then(|it| it.value()).expect("a message");
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    })
}

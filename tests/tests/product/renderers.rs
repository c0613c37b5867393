use ovos_locale::{DialogRenderer, Error, LocaleResources, PromptRenderer};

use crate::files::{folder, write};

#[test]
fn two_phrases_alternate_in_each_language() {
    let skill =
        folder(&[("en-US/hi.dialog", "Hi.\nHello.\nHi."), ("pt-PT/hi.dialog", "Olá.\nViva.")]);
    let mut renderer = DialogRenderer::new(&LocaleResources::new(skill.path()).unwrap(), "hi");
    let said: Vec<_> = ["en-US", "pt", "en", "pt-PT"]
        .repeat(5)
        .into_iter()
        .map(|it| renderer.render(it, &[]).unwrap())
        .collect();
    assert!(said.iter().zip(&said[2..]).all(|(a, b)| a != b), "{said:?}");
}

#[test]
fn a_slot_takes_the_call_s_value_the_default_the_entity_or_nothing() {
    let skill =
        folder(&[("en-US/it.dialog", "\n{day} {who}"), ("en-US/day.entity", "Monday\nFriday")]);
    let resources = LocaleResources::new(skill.path()).unwrap();
    let mut plain = DialogRenderer::new(&resources, "it").with_chooser(|_| 1);
    assert_eq!(plain.render("en", &[("who", &"Jo")]).unwrap(), "Friday Jo");
    let Err(Error::UnfilledSlot(error)) = plain.render("en", &[]) else { panic!() };
    assert_eq!((&*error.slot, error.place.line, error.place.column), ("who", Some(2), Some(7)));
    assert!(matches!(plain.render("ja", &[]), Err(Error::NotFound(_))));

    let mut defaults =
        DialogRenderer::new(&resources, "it").with_slot("day", 1).with_slot("who", 2);
    assert_eq!(defaults.render("en", &[("who", &3)]).unwrap(), "1 3");
}

#[test]
fn a_renderer_follows_a_reload_and_refuses_phrases_that_disagree() {
    let skill = folder(&[("en-US/it.dialog", "Old."), ("en-US/odd.dialog", "{a}\n{b}")]);
    let resources = LocaleResources::new(skill.path()).unwrap();
    let mut renderer = DialogRenderer::new(&resources, "it");
    assert_eq!(renderer.render("en", &[]).unwrap(), "Old.");
    write(skill.path(), "en-US/it.dialog", "New.");
    write(skill.path(), "en-US/a_new_column.dialog", "Other.");
    resources.reload().unwrap();
    assert_eq!(renderer.render("en", &[]).unwrap(), "New.");
    let odd = DialogRenderer::new(&resources, "odd").render("en", &[("a", &1), ("b", &2)]);
    assert!(matches!(odd, Err(Error::MalformedTemplate(_))));
}

#[test]
fn a_prompt_has_defaults_but_no_entities() {
    let long = "é".repeat(40_000);
    let text = format!("{long}<!-- note -->{{who}}: {{query}} {{day}}");
    let skill = folder(&[("en-US/system.prompt", &*text), ("en-US/day.entity", "Monday")]);
    let resources = LocaleResources::new(skill.path()).unwrap();
    let renderer =
        PromptRenderer::new(&resources, "system").with_slot("who", "OVOS").with_slot("query", "-");
    assert_eq!(
        renderer.render("en", &[("query", &"why")]).unwrap(),
        format!("{long}OVOS: why {{day}}")
    );
    assert!(matches!(
        PromptRenderer::new(&resources, "user").render("en", &[]),
        Err(Error::NotFound(_))
    ));
}

mod sentences {
    ovos_locale::include_sentences!("../../sentences");
}
use sentences::{Intent, Lang, Lists, slot};

fn main() {
    let forgotten = Lists {};
    match Intent::recognize(Lang::En, "", &forgotten) {
        Some(Intent::HassLightSet { color: Some(slot::Color::Purple), .. }) => {}
        _ => {}
    }
}

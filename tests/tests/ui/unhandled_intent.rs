mod locale {
    ovos_locale::include_locale!("good");
}
use locale::{Intent, Lang};

fn main() {
    match Intent::recognize(Lang::EnUs, "") {
        Some(Intent::StartTimer { .. }) | None => {}
    }
}

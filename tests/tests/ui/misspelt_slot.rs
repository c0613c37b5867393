mod locale {
    ovos_locale::include_locale!("good");
}
use locale::{Lang, dialog};

fn main() {
    let _ = dialog::TimerStarted { duraton: 5 }.render(Lang::EnUs);
}

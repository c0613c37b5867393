mod locale {
    ovos_locale::include_locale!("good");
}
use locale::dialog;

fn main() {
    let _ = dialog::TimerStarted { duration: ovos_locale::Auto };
}

//! The skill of the manual, `docs/bus.md`.

mod locale {
    ovos_locale::include_locale!("locale");
}
use locale::{Intent, IntentName, dialog};
use ovos_skill::Skill;

fn skill() -> Skill<IntentName> {
    Skill::<IntentName>::new("cafe.myname", |intent, turn| {
        match intent {
            Intent::Greet => turn.speak(&dialog::Hello),
            Intent::Order { drink } => {
                if turn.confirm(&dialog::Confirm { drink })? {
                    turn.speak(&dialog::Coming { drink });
                }
            }
        }
        Ok(())
    })
}

fn main() -> Result<(), ovos_skill::Error> {
    env_logger::init();
    skill().run()
}

#[test]
fn an_order_is_confirmed() -> Result<(), Box<dyn std::error::Error>> {
    use locale::Lang::EnUs;
    let assistant = skill().simulate()?;
    assert_eq!(assistant.say(EnUs, "Bring me a tea.")?, ["One tea?"]);
    assert_eq!(assistant.say(EnUs, "yes please")?, ["Your tea is coming."]);
    Ok(())
}

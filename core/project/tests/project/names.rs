use ovos_locale_project::names::{snake_case, title_case};

#[test]
fn names_are_spelt_for_code() {
    let types = ["current_temperature", "what.time", "zh-Hans-CN", "24_hour", "self", "né", "_"];
    assert_eq!(
        types.map(title_case),
        ["CurrentTemperature", "WhatTime", "ZhHansCn", "_24Hour", "Self_", "NUe9", "Unnamed"]
    );
    assert_eq!(["living room", "crate", "a__b"].map(snake_case), ["living_room", "crate_", "a__b"]);
}

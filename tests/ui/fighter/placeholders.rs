framedata::rules! {
    Duel {
        hurt_half: 1?, push_width: 1, levels: [mid], clips: [bow],
        slots { taunt { class: utility, clip: bow, duration: 9? } }
    }
}

framedata::fighter! {
    WITHOUT_A_VALUE for Duel { taunt { duration: ? } }
    ON_NONE for Duel { taunt { invulnerable: none? } }
    STILL_CHECKED for Duel { taunt { duration: 0? } }
    ON_A_MISSPELT_KEY for Duel { taunt { duratoin: 5? } }
}

fn main() {}

include!("../game.rs");

framedata::fighter! {
    VALUES for Game {
        jab { startup: , active: 2 }
        move bare { class: light, follow_up }
        move equals { class: light, startup = 5 }
        move keyless { class: light, 5 }
        move symbol { class: light, startup: @ }
    }
}

fn main() {}

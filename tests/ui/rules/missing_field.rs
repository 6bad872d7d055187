framedata::rules! { Incomplete { hurt_half: 1, levels: [mid], slots {} } }

fn main() {}

//! What a column can hold, and the headers that sheets give it.

macro_rules! fields {
    ($($variant:ident $key:literal $label:literal: $headers:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Field {
            $($variant,)+
        }

        impl Field {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// As `--column` and `--assume` take it.
            pub fn key(self) -> &'static str {
                [$($key),+][self as usize]
            }

            /// As a move's notes have it.
            pub fn label(self) -> &'static str {
                [$($label),+][self as usize]
            }

            /// Those that can mean nothing else, without spaces and marks.
            pub fn headers(self) -> impl Iterator<Item = &'static str> {
                [$($headers),+][self as usize].split_whitespace()
            }
        }
    };
}

fields! {
    Fighter "fighter" "Fighter":
        "fighter fightername fighterid characterid character charactername char charname chara kombatant champion hero personaje personnage
         personagem charakter キャラ キャラクター キャラ名 캐릭터 角色 персонаж",
    Name "name" "Name":
        "movename attackname skillname nombre nom nome movimiento golpe coup 技 技名 기술 기술명 招式 招式名 название",
    Input "input" "Input":
        "input inputs command commands cmd movecommand numcmd notation numpad numpadnotation moveinput comando commande eingabe
         コマンド 커맨드 指令 команда",
    Class "class" "Kind": "class kind movetype movekind moveclass tipo 種類 分類",
    Stance "stance" "Stance": "stance posture",
    Air "air" "Air": "air airmove isair aerial",
    Level "level" "Level":
        "hitlevel hitlevels hitlvl guardlevel guardtype guardpoint blocktype blocklevel hitheight attackheight 判定 属性
         판정",
    Startup "startup" "Startup":
        "startup startuptime firstactive firstactiveframe impact imp inicio démarrage 発生 발동 发生 發生 стартап",
    Active "active" "Active":
        "active activetime activeon hitboxactive activo activos actif actives ativo aktiv 持続 지속 持续 持續",
    Recovery "recovery" "Recovery":
        "recovery recover recoverytime recv endlag recuperación récupération recuperação erholung 硬直 후딜 收招",
    Total "total" "Total": "total totalduration totallength overall 全体 全体硬直 전체",
    OnBlock "on_block" "On block":
        "onblock ob grd ongrd blk onblk gadv blockadv blockadvantage advblock advantageblock advonblock advantageonblock onblockadv
         onblockadvantage blockframeadv frameadvblock frameadvonblock frameadvantageblock frameadvantageonblock onguard
         guardadv guardadvantage onshield shieldadv shieldadvantage advantageonshield blocked enbloqueo engarde
         ガード時 ガード有利 ガード差 ガード硬直差 硬直差ガード ガード時硬直差 가드시 被防",
    OnHit "on_hit" "On hit":
        "onhit oh hitadv hitadvantage advhit advantagehit advonhit advantageonhit onhitadv onhitadvantage hitframeadv
         frameadvhit frameadvonhit frameadvantagehit frameadvantageonhit normalhit onnormalhit enimpacto ヒット
         ヒット時 ヒット有利 ヒット差 ヒット硬直差 硬直差ヒット ヒット時硬直差 히트 히트시 命中",
    Blockstun "blockstun" "Blockstun": "blockstun bstun guardstun shieldstun stunonblock ガード硬直",
    Hitstun "hitstun" "Hitstun": "hitstun hstun stunonhit ヒット硬直 のけぞり",
    Knockdown "knockdown" "Knockdown": "knockdown kd knocksdown ダウン",
    KnockdownAdvantage "knockdown_advantage" "Knockdown advantage":
        "knockdownadvantage knockdownadv kdadv kdadvantage kda onknockdown onkd ダウン有利 ダウン時 ダウン硬直差",
    CounterHit "counter_hit" "On counter-hit":
        "counterhit oncounterhit oncounter counter ch onch och chadv chadvantage counterhitadv counterhitadvantage
         counteradv カウンター 카운터",
    PunishCounter "punish_counter" "On punish counter":
        "punishcounter onpunishcounter pc onpc pcadv punishadv punishcounteradv",
    Hits "hits" "Hits": "hits hitcount numberofhits",
    Damage "damage" "Damage": "damage dmg basedamage hitdamage daño dégâts dano schaden ダメージ 攻撃力 데미지 伤害 урон",
    Chip "chip" "Chip": "chip chipdamage chipdmg blockdamage blockdmg 削り",
    Hitstop "hitstop" "Hitstop": "hitstop hitlag hitfreeze hitpause ヒットストップ",
    Stun "stun" "Stun": "stundamage stundmg stunvalue dizzy スタン スタン値",
    Range "range" "Range": "range maxrange attackrange atkrange alcance portée reichweite リーチ",
    Projectile "projectile" "Projectile": "projectile isprojectile",
    Cancels "cancels" "Cancels": "cancels cancel cancelsinto cancelinto cancellable cancelable xx キャンセル",
    Properties "properties" "Properties": "properties property moveproperty attribute attributes",
    Invulnerability "invulnerability" "Invulnerability": "invulnerability invuln invul invincibility 無敵",
    Notes "notes" "Notes":
        "notes note comment comments remarks description details info extrainfo notas notizen 備考 비고 备注",
}

use self::Field::*;

pub const ADVANTAGE: &str = "advantage adv frameadvantage frameadv 硬直差";

/// Headers that other columns explain. In this order, each takes the first of its fields that is still free.
pub const LOOSE_HEADERS: &[(&str, &[Field])] = &[
    ("name", &[Name]),
    ("move moves attack skill action technique", &[Name, Input]),
    ("motion button buttons key", &[Input]),
    ("block bloqueo", &[OnBlock, Level]),
    ("hit", &[OnHit, Level]),
    ("ガード 가드", &[OnBlock, Level]),
    ("guard", &[Level, OnBlock]),
    ("level target height lvl attacklevel atklvl", &[Level]),
    ("type attacktype category", &[Class]),
    (ADVANTAGE, &[OnBlock, OnHit]),
    ("start speed su i", &[Startup]),
    ("act", &[Active]),
    ("rec", &[Recovery]),
    ("tot duration length", &[Total]),
    ("reach distance", &[Range]),
    ("stun", &[Stun]),
];

/// Headers that are an error unless other columns leave them one field.
pub const TORN_HEADERS: &[(&str, &[Field])] = &[("frames frame", &[Startup, Active, Recovery, Total])];

impl Field {
    pub fn is_timing(self) -> bool {
        matches!(self, Startup | Active | Recovery | Total | OnBlock | OnHit | Blockstun | Hitstun)
    }

    /// Whether it says whose row, or which move, it is.
    pub fn is_identity(self) -> bool {
        matches!(self, Fighter | Name | Input)
    }

    /// Whether its cells only go into notes, so that several columns can have it.
    pub fn is_prose(self) -> bool {
        matches!(self, Properties | Invulnerability | Notes)
    }
}

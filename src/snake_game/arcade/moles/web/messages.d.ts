// The messages of rules/messages.py, for the type checker. The server does not send this file.

interface Terms {
  name: string;
  energy: number;
  level: number;
  gold: number;
  effect: string;
}

interface Rules {
  how_to_play: string[];
  name_rule: string;
  password_rule: string;
  if_stopped: string;
  strengths: string[];
  items: Terms[];
  item_keys: string[];
  hearts: number;
  max_energy: number;
  match_seconds: number;
  miss_seconds: number;
  free_misses: number;
  rise_seconds: number;
  dazed_seconds: number;
  asking_seconds: number;
  calm_seconds: number;
  double_tap_seconds: number;
  late_news_seconds: number;
  notice_seconds: number;
  away_seconds: number;
}

interface Welcome {
  version: number;
  run: string;
  rules: Rules;
}

interface Refusal {
  reason: string;
  field: "" | "name" | "password";
}

interface Account {
  name: string;
  is_guest: boolean;
  has_earnings: boolean;
  level: number;
  experience: number;
  next_level_at: number;
  gold: number;
  wins: number;
  losses: number;
  owned: string[];
  equipped: string[];
  can_buy: string[];
}

interface Mole {
  number: number;
  hole: number;
  kind: "plain" | "golden" | "bomb";
  seconds: number;
  sinks_at: number;
  is_hit: boolean;
  points: number;
}

interface Side {
  name: string;
  score: number;
  hearts: number;
  energy: number;
  frozen_until: number;
  shielded_until: number;
  bombs: number;
  streak: number;
  misses: number;
  hits: number;
  multiplier: number;
}

interface MatchState {
  time: number;
  moles: Mole[];
  items: string[];
  ready: string[];
  you: Side;
  rival: Side;
}

interface Result {
  headline: string;
  remarks: string[];
  reward: { verdict: "win" | "loss" | "draw"; experience: number; gold: number };
  account: Account;
}

interface Resumed {
  waiting_for: string;
  wishes: number;
}

interface RematchOffer {
  is_open: boolean;
  news: string;
}

type Reply =
  | ({ type: "Welcome" } & Welcome)
  | { type: "Token"; token: string }
  | { type: "Pong" }
  | ({ type: "Refusal" } & Refusal)
  | ({ type: "Resumed" } & Resumed)
  | { type: "AccountChanged"; account: Account }
  | { type: "RivalAway"; seconds: number }
  | ({ type: "RematchOffer" } & RematchOffer)
  | ({ type: "Account" } & Account)
  | ({ type: "MatchState" } & MatchState)
  | ({ type: "Result" } & Result);

// Browsers have a Request of their own.
type GameRequest =
  | { type: "BeGuest" | "Remember" | "LogOut" | "Ping" | "Play" | "Rematch" | "Cancel" | "GiveUp" }
  | { type: "Register" | "LogIn"; name: string; password: string }
  | { type: "Resume"; token: string }
  | { type: "Buy" | "Use"; item: string }
  | { type: "Equip"; items: string[] }
  | { type: "Challenge"; strength: string }
  | { type: "Swing"; hole: number; mole: number };

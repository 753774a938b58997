package report

import (
	"encoding/json"
	"io"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

type jsonReport struct {
	Campaign   string          `json:"campaign"`
	Date       jsonDate        `json:"date"`
	Characters []jsonCharacter `json:"characters"`
	Problems   []jsonProblem   `json:"problems"`
	Accounts   []jsonAccount   `json:"accounts"`
	Games      []jsonGame      `json:"games"`
}

type jsonDate struct {
	Text    string  `json:"text"`
	Year    int     `json:"year"`
	Month   string  `json:"month"`
	Day     int     `json:"day"`
	Weekday *string `json:"weekday"`
}

type jsonCharacter struct {
	Name             string           `json:"name"`
	State            string           `json:"state"`
	HP               int              `json:"hp"`
	HPEstimated      bool             `json:"hp_estimated"`
	MaxHP            int              `json:"max_hp"`
	Bloodied         bool             `json:"bloodied"`
	RestDays         int              `json:"rest_days"`
	BedRestDays      int              `json:"bed_rest_days"`
	MagicCap         *int             `json:"magic_cap"`
	ScarDue          bool             `json:"scar_due"`
	DaysUntilUp      *int             `json:"days_until_up"`
	UpOn             *string          `json:"up_on"`
	DaysUntilFull    *int             `json:"days_until_full"`
	FullOn           *string          `json:"full_on"`
	Estimated        bool             `json:"estimated"`
	CanPlay          bool             `json:"can_play"`
	Kind             string           `json:"kind"`
	Level            int              `json:"level"`
	Party            string           `json:"party"`
	Retired          bool             `json:"retired"`
	Classes          []jsonClass      `json:"classes"`
	Cures            []jsonCure       `json:"cures"`
	Place            string           `json:"place"`
	DaysUntilCanPlay *int             `json:"days_until_can_play"`
	CanPlayOn        *string          `json:"can_play_on"`
	Afflictions      []jsonAffliction `json:"afflictions"`
	DaysUntilDeath   *int             `json:"days_until_death"`
	DiesOn           *string          `json:"dies_on"`
}

type jsonAffliction struct {
	Name     string `json:"name"`
	Active   bool   `json:"active"`
	DaysLeft *int   `json:"days_left"`
}

type jsonClass struct {
	Name  string `json:"name"`
	Level int    `json:"level"`
}

type jsonCure struct {
	Name   string `json:"name"`
	PerDay int    `json:"per_day"`
}

type jsonAccount struct {
	Name    string         `json:"name"`
	Gold    *int           `json:"gold"`
	Potions map[string]int `json:"potions"`
}

type jsonGame struct {
	Number int      `json:"number"`
	Name   string   `json:"name"`
	First  string   `json:"first"`
	Last   string   `json:"last"`
	Went   []string `json:"went"`
}

type jsonProblem struct {
	Date      string `json:"date"`
	Character string `json:"character"`
	Event     string `json:"event"`
	Reason    string `json:"reason"`
}

func writeJSON(w io.Writer, c *rules.Campaign, party rules.Party, day calendar.Day) error {
	date := c.Calendar.Date(day)
	out := jsonReport{
		Campaign:   c.Settings.Name,
		Date:       jsonDate{Text: c.Calendar.Long(day), Year: date.Year, Month: c.Calendar.MonthName(date), Day: date.Day},
		Characters: []jsonCharacter{}, Problems: []jsonProblem{}, Accounts: jsonAccounts(c, party, day), Games: jsonGames(c, party, day),
	}
	if weekday, ok := c.Calendar.WeekdayName(day); ok {
		out.Date.Weekday = &weekday
	}
	for _, m := range members(c, party, day) {
		out.Characters = append(out.Characters, m.json(c))
	}
	for _, p := range problems(c, party, day) {
		out.Problems = append(out.Problems, jsonProblem{c.Calendar.Text(p.Day), c.NameOf(p.Who), p.Entry.Event.String(), p.Fault.String()})
	}
	return writeIndented(w, out)
}

func (m *member) json(c *rules.Campaign) jsonCharacter {
	out := jsonCharacter{
		Name: m.who.Name, State: m.Condition.String(), HP: m.HP, HPEstimated: m.HPEstimated(), MaxHP: m.MaxHP, Bloodied: m.Bloodied(),
		RestDays: m.RestDays, BedRestDays: m.BedRest, ScarDue: m.ScarDue, Estimated: m.Estimated, CanPlay: m.CanPlay(),
		Kind: m.who.Kind.String(), Level: m.Level, Party: m.Party, Retired: m.Retired,
		Classes: []jsonClass{}, Cures: []jsonCure{}, Place: m.Place,
	}
	for _, class := range m.Classes {
		if class.Name != "" {
			out.Classes = append(out.Classes, jsonClass{class.Name, class.Level})
		}
	}
	sources := c.SourcesOn(m.Day)
	for _, offer := range sources.Offers(m.who.ID, m.Classes, m.Wis) {
		out.Cures = append(out.Cures, jsonCure{offer.Name, offer.Count})
	}
	slots := sources.SlotsOf(m.Classes, m.Wis)
	for _, lift := range sources.Lifts {
		if count := slots.For(lift.Level, lift.DruidLevel); count > 0 {
			out.Cures = append(out.Cures, jsonCure{lift.Name, count})
		}
	}
	out.Afflictions = jsonAfflictions(&m.State)
	if a, dies := m.who.Succumbs(m.Day); dies {
		out.DaysUntilDeath, out.DiesOn = new(int(a.Deadline-m.Day)), new(c.Calendar.Text(a.Deadline))
	}
	if m.CanPlayOn != calendar.Never {
		out.DaysUntilCanPlay, out.CanPlayOn = new(int(m.CanPlayOn-m.Day)), new(c.Calendar.Text(m.CanPlayOn))
	}
	if limit, holds := m.MagicCap(); holds {
		out.MagicCap = &limit
	}
	if m.UpOn != calendar.Never {
		out.DaysUntilUp, out.UpOn = new(int(m.UpOn-m.Day)), new(c.Calendar.Text(m.UpOn))
	}
	if m.FullOn != calendar.Never {
		out.DaysUntilFull, out.FullOn = new(int(m.FullOn-m.Day)), new(c.Calendar.Text(m.FullOn))
	}
	return out
}

// jsonAccounts lists the accounts that are tracked by a day, and the parties' that are not.
func jsonAccounts(c *rules.Campaign, party rules.Party, day calendar.Day) []jsonAccount {
	accounts, listed := []jsonAccount{}, map[journal.Account]bool{}
	for _, book := range books(c, party, day) {
		account := jsonAccount{Name: c.AccountName(book.Account), Potions: map[string]int{}}
		if gold := book.Gold(day); gold.Set {
			account.Gold = &gold.Value
		}
		for _, stock := range book.Stocks(day) {
			account.Potions[stock.Name] = stock.Count
		}
		accounts, listed[book.Account.Key()] = append(accounts, account), true
	}
	for _, name := range c.Parties(day) {
		if account := rules.PartyAccount(name); !listed[account.Key()] && c.Concerns(party, account, day) {
			accounts = append(accounts, jsonAccount{Name: name, Potions: map[string]int{}})
		}
	}
	return accounts
}

func jsonGames(c *rules.Campaign, party rules.Party, day calendar.Day) []jsonGame {
	games := []jsonGame{}
	for _, game := range c.PlayedGames() {
		out := jsonGame{game.Game, game.Label, c.Calendar.Text(game.Day), c.Calendar.Text(game.Last()), []string{}}
		wanted := !party.Only
		for _, who := range game.Went() {
			out.Went = append(out.Went, c.NameOf(who))
			wanted = wanted || journal.SameName(c.History(who).PartyOn(game.Day), party.Name)
		}
		if wanted && game.Day <= day {
			games = append(games, out)
		}
	}
	return games
}

func jsonAfflictions(s *replay.State) []jsonAffliction {
	afflictions := []jsonAffliction{}
	for _, a := range s.Afflictions() {
		out := jsonAffliction{Name: a.Label, Active: a.Covers(s.Day)}
		if a.End != calendar.Never {
			out.DaysLeft = new(int(a.End - s.Day))
		}
		afflictions = append(afflictions, out)
	}
	return afflictions
}

func writeIndented[T jsonPlan | jsonReport](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

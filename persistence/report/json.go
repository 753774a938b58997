package report

import (
	"encoding/json"
	"io"

	"bedrest/rules"
	"bedrest/rules/calendar"
)

type jsonReport struct {
	Campaign   string          `json:"campaign"`
	Date       jsonDate        `json:"date"`
	Characters []jsonCharacter `json:"characters"`
	Problems   []jsonProblem   `json:"problems"`
}

type jsonDate struct {
	Text    string  `json:"text"`
	Year    int     `json:"year"`
	Month   string  `json:"month"`
	Day     int     `json:"day"`
	Weekday *string `json:"weekday"`
}

type jsonCharacter struct {
	Name          string  `json:"name"`
	State         string  `json:"state"`
	HP            int     `json:"hp"`
	HPEstimated   bool    `json:"hp_estimated"`
	MaxHP         int     `json:"max_hp"`
	Bloodied      bool    `json:"bloodied"`
	RestDays      int     `json:"rest_days"`
	BedRestDays   int     `json:"bed_rest_days"`
	MagicCap      *int    `json:"magic_cap"`
	ScarDue       bool    `json:"scar_due"`
	DaysUntilUp   *int    `json:"days_until_up"`
	UpOn          *string `json:"up_on"`
	DaysUntilFull *int    `json:"days_until_full"`
	FullOn        *string `json:"full_on"`
	Estimated     bool    `json:"estimated"`
	CanPlay       bool    `json:"can_play"`
	Kind          string  `json:"kind"`
	Level         int     `json:"level"`
	Party         string  `json:"party"`
	Retired       bool    `json:"retired"`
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
		Characters: []jsonCharacter{}, Problems: []jsonProblem{},
	}
	if weekday, ok := c.Calendar.WeekdayName(day); ok {
		out.Date.Weekday = &weekday
	}
	for _, m := range members(c, party, day) {
		out.Characters = append(out.Characters, m.json(c))
	}
	for _, p := range problems(c, party, day) {
		out.Problems = append(out.Problems, jsonProblem{c.Calendar.Text(p.Entry.Day), c.NameOf(p.Who), p.Entry.Event.String(), p.Fault.String()})
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(out)
}

func (m *member) json(c *rules.Campaign) jsonCharacter {
	out := jsonCharacter{
		Name: m.who.Name, State: m.Condition.String(), HP: m.HP, HPEstimated: m.HPEstimated(), MaxHP: m.MaxHP, Bloodied: m.Bloodied(),
		RestDays: m.RestDays, BedRestDays: m.BedRest, ScarDue: m.ScarDue, Estimated: m.Estimated, CanPlay: m.CanPlay(),
		Kind: m.who.Kind.String(), Level: m.Level, Party: m.Party, Retired: m.Retired,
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

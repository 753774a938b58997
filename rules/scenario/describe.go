package scenario

import (
	"fmt"
	"strconv"
	"strings"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/replay"
)

// Facts lists what can be said of a character on a day, under the names that scripts ask for.
func Facts(h *replay.History, day calendar.Day) map[string]string {
	f := h.Forecast(day)
	date := func(day calendar.Day) string {
		if day == calendar.Never {
			return "never"
		}
		return strconv.Itoa(int(day))
	}
	yes := map[bool]string{true: "yes", false: "no"}
	limit, capped := f.MagicCap()
	return map[string]string{
		"is": f.Condition.String(), "hp": strconv.Itoa(f.HP), "max": strconv.Itoa(f.MaxHP), "level": strconv.Itoa(f.Level),
		"rest": strconv.Itoa(f.RestDays), "bed": strconv.Itoa(f.BedRest), "rounds": strconv.Itoa(f.RoundsLeft()),
		"cap": map[bool]string{true: strconv.Itoa(limit), false: "none"}[capped], "adj": strconv.Itoa(f.ConAdjustment()),
		"scar": yes[f.ScarDue], "bloodied": yes[f.Bloodied()], "plays": yes[f.CanPlay()], "away": yes[f.Away()],
		"up": date(f.UpOn), "full": date(f.FullOn), "estimate": yes[f.Estimated], "ill": strconv.Itoa(len(f.Afflictions())), "classes": f.Classes.String(), "place": f.Place, "play": date(f.CanPlayOn),
		"party": f.Party, "retired": yes[f.Retired],
	}
}

// Check tests a script's questions, such as "? 9 Aldric is=up hp=1".
func Check(t T, c *rules.Campaign, script string) {
	t.Helper()
	for line := range strings.Lines(script) {
		if words := strings.Fields(line); len(words) > 0 && words[0] == "?" {
			plain, wanted := Options(words)
			facts := Facts(c.Named(plain[2]), calendar.Day(number(t, plain[1])))
			for name, want := range wanted {
				if facts[name] != want {
					t.Fatalf("%s: got %s=%s", strings.TrimSpace(line), name, facts[name])
				}
			}
		}
	}
}

// Describe writes out all that a campaign says of every day, so that two can be compared.
func Describe(c *rules.Campaign) string {
	var text strings.Builder
	for _, h := range c.Roster {
		for day := range calendar.Day(LastDay + 35) {
			f := h.Forecast(day)
			limit, _ := f.MagicCap()
			fmt.Fprintln(&text, h.Name, day, f.Condition, f.HP, f.MaxHP, f.Level, f.RestDays, f.BedRest, limit, f.ScarDue, f.Away(), f.Retired, f.UpOn, f.FullOn)
			fmt.Fprintln(&text, f.Classes, f.Wis, f.Place, f.CanPlayOn, f.Ill, len(f.Afflictions()))
		}
	}
	for _, book := range c.Ledger.Tracked() {
		for _, line := range book.Lines {
			fmt.Fprintln(&text, c.AccountName(book.Account), line.Day, line.Gold, line.Balance, line.Stock)
		}
	}
	for _, p := range c.ProblemsOn(LastDay + 35) {
		fmt.Fprintln(&text, p.Entry.Day, c.NameOf(p.Who), p.Entry.Event, p.Fault)
	}
	return text.String()
}

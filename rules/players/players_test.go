package players_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/players"
	"bedrest/rules/replay"
	"bedrest/rules/scenario"
)

func forPlayers(t scenario.T, c *rules.Campaign) players.View {
	view, err := players.ViewOf(c)
	scenario.Must(t, err)
	return view
}

func TestOnlyTheFewestSecretsSaveALife(t *testing.T) {
	for _, c := range []struct{ name, script, kept, questions string }{
		{"no other secret comes too", `A 60/60
			2 A level 5 secret=yes
			2 A max-hp 45 secret=yes
			10 A damage 40
			10 A cure 30 secret=yes
			11 A damage 25`, "cure 30", "? 11 A hp=25 max=60 level=1"},
		{"one large cure, not two small", `A 5/40
			2 A cure 4 secret=yes
			2 A cure 9 secret=yes
			2 A cure 4 secret=yes
			3 A damage 15`, "cure 9", "? 3 A hp=1"},
		{"one cure for two deaths", `A 5/40
			1 A cure 3 secret=yes
			1 A cure 20 secret=yes
			1 A damage 7
			2 A damage 10`, "cure 20", "? 2 A hp=8"},
		{"aid", "A 5/40\n1 A damage 7\n1 A aid secret=yes\n12 A cure 5 secret=yes", "aid", "? 12 A hp=4"},
		{"the healer is saved first", `A 5/40
			B 5/40
			1 A cure 10 secret=yes
			1 A damage 10
			2 B cure 10 by=A
			2 B cure 12 secret=yes
			2 B damage 12`, "cure 10", "? 2 B hp=4"},
		{"a secret of another kind stays one", "A 10/10\n1 A max-hp 50 secret=yes\n2 A damage 30", "softened", "? 2 A hp=1 max=10"},
		{"a secret raising stays one", "A 10/10\n1 A damage 30\n2 A raise secret=yes", "", "? 9 A is=dead"},
		{"a secret death costs no Con", "A 1/30 con=15\n1 A damage 30 secret=yes\n2 A raise\n2 A con 14", "", "? 9 A adj=1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			view := forPlayers(t, scenario.On(t, scenario.New(t, c.script), 20))
			var kept []string
			for _, e := range view.Kept {
				kept = append(kept, strings.TrimSpace(e.Event.String()+" "+e.AmountText()))
			}
			for range view.Softened {
				kept = append(kept, "softened")
			}
			if got := strings.Join(kept, ", "); got != c.kept {
				t.Errorf("kept %q, want %q", got, c.kept)
			}
			scenario.Check(t, view.Campaign, c.questions)
		})
	}
}

func TestManySecretCuresAreThinnedToo(t *testing.T) {
	c := scenario.New(t, "A 1/99\n"+strings.Repeat("1 A cure 2 secret=yes\n1 A cure 5 secret=yes\n", 10)+"1 A damage 18")
	if kept := forPlayers(t, c).Kept; len(kept) != 4 {
		t.Errorf("kept %d cures", len(kept))
	}
}

func TestPlayersAreNeverToldOfADeathThatDidNotHappen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		whole := scenario.Random(t).AsChange()
		for i := range whole.Add {
			whole.Add[i].Secret = rapid.Bool().Draw(t, "secret")
		}
		c, err := rules.Build(whole)
		scenario.Must(t, err)
		for _, h := range forPlayers(t, c).Campaign.Roster {
			truly := c.History(h.ID)
			for day := range calendar.Day(scenario.LastDay + 1) {
				dies := h.Morning(day).Condition != journal.Dead && h.Morning(day+1).Condition == journal.Dead
				ofAffliction := slices.ContainsFunc(h.Afflictions, func(a replay.Affliction) bool {
					return a.Deadline == day+1 && (day >= c.Today || truly.Morning(day+1).DiedOn == day+1)
				})
				if dies && !ofAffliction && truly.Morning(day).Condition != journal.Dead && truly.Morning(day+1).DiedOn != day {
					t.Fatalf("%s is said to die on day %d", h.Name, day)
				}
			}
		}
	})
}

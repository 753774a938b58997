package players_test

import (
	"testing"

	"bedrest/rules/players"
	"bedrest/rules/scenario"
)

func TestASecretLiftLeavesNobodyDead(t *testing.T) {
	c := scenario.On(t, scenario.New(t, "A 9/9\n1 A afflict label=rot fatal=5 effects=disease\n2 A lift label=rot secret=yes"), 9)
	view, err := players.ViewOf(c)
	scenario.Must(t, err)
	scenario.Check(t, view.Campaign, "? 9 A is=up ill=1")
	if len(view.Outlived) != 1 {
		t.Error("the DM is not told")
	}
}

func TestAHealThatOnlyEndsADiseaseIsKnown(t *testing.T) {
	view, err := players.ViewOf(scenario.On(t, scenario.New(t, "A 9/9\n1 A afflict label=rot effects=disease\n2 A heal"), 3))
	scenario.Must(t, err)
	scenario.Check(t, view.Campaign, "? 3 A ill=0")
}

func TestLiftingASecretLiftsNothingElse(t *testing.T) {
	c := scenario.New(t, "A 9/9\n1 A afflict label=hidden effects=curse secret=yes\n1 A afflict label=pox effects=disease\n2 A lift")
	view, err := players.ViewOf(scenario.On(t, c, 3))
	scenario.Must(t, err)
	scenario.Check(t, view.Campaign, "? 3 A ill=1")
}

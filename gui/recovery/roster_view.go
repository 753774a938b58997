package recovery

import "bedrest/gui/ui"

// RosterCommands lists the ways to arrange the roster.
func RosterCommands(u *ui.UI) []ui.Command {
	current := loadRosterView(u)
	option := func(label string, ticked bool, edit func(*rosterView)) ui.Command {
		view := current
		edit(&view)
		return ui.Command{Label: label, Ticked: ticked, Run: view.save}
	}
	sort := func(label string, o order) ui.Command {
		return option(label, current.order == o, func(v *rosterView) { v.order = o })
	}
	group := func(label string, g grouping) ui.Command {
		return option(label, current.grouping == g, func(v *rosterView) { v.grouping = g })
	}
	return []ui.Command{
		sort("In the order added", rosterOrder), sort("By name", nameOrder), sort("Worst hurt first", hurtOrder), sort("Last back first", returnOrder),
		{},
		group("Group by party", byParty), group("Group by player", byPlayer), group("Group by place", byPlace), group("No groups", ungrouped),
		{},
		option("Compact rows", current.compact, func(v *rosterView) { v.compact = !v.compact }),
		option("Show the dead and the retired", current.showGone, func(v *rosterView) { v.showGone = !v.showGone }),
	}
}

func loadRosterView(u *ui.UI) rosterView {
	store := u.App.Preferences()
	return rosterView{
		order: order(store.String("sort")), grouping: grouping(store.StringWithFallback("group", string(byParty))),
		compact: store.Bool("compact"), showGone: store.Bool("show-gone"),
	}
}

func (v rosterView) save(u *ui.UI) {
	store := u.App.Preferences()
	store.SetString("sort", string(v.order))
	store.SetString("group", string(v.grouping))
	store.SetBool("compact", v.compact)
	store.SetBool("show-gone", v.showGone)
	u.Host.PreferencesChanged()
}

type (
	order    string
	grouping string
)

const (
	rosterOrder order = ""
	nameOrder   order = "name"
	hurtOrder   order = "hurt"
	returnOrder order = "return"

	ungrouped grouping = "none"
	byParty   grouping = "party"
	byPlayer  grouping = "player"
	byPlace   grouping = "place"
)

// rosterView is how the DM likes the roster arranged.
type rosterView struct {
	order             order
	grouping          grouping
	compact, showGone bool
}

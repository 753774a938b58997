package treat

import (
	"errors"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// activityFields holds what an activity has besides its days: what it waits for, its result and its cost.
type activityFields struct {
	form              *scheduleForm
	starts            *widgets.Choice
	class             *widgets.Select
	gain, destination *widgets.Entry
	cost              *ui.CostFields
	// classes stands behind the options of `class`.
	classes journal.Classes
}

func addActivityFields(f *scheduleForm) *activityFields {
	classes := f.UI.Selection.Chosen().On(f.UI.Selection.Day).Classes
	a := &activityFields{
		form: f, starts: widgets.NewChoice(0, prose.StartOptions()...), classes: classes, class: classSelect(classes, classes.Lowest()),
		gain: widgets.NewEntry("", "Blank: no level"), destination: widgets.NewEntry("", "Optional"),
	}
	f.Add(widgets.Captioned("Starts", a.starts).Weighted(0), widgets.Captioned("The new level's HP", a.gain),
		widgets.Captioned("As", a.class), widgets.Captioned("To", a.destination))
	a.cost = f.UI.AddCostFields(f.Form, 0, journal.Account{})
	return a
}

// show shows the fields that an entry, which may be a rest, can have.
func (a *activityFields) show(e *journal.Entry, who []*replay.History) {
	training := e.Activity == journal.Training
	a.form.Show(a.starts, e.Event == journal.Activity)
	a.form.Show(a.gain, training)
	a.form.Show(a.class, training && a.picksClass(who))
	a.form.Show(a.destination, e.Activity.IsJourney())
	a.cost.Show(e.Event == journal.Activity)
	if training {
		a.form.days.SetHint("7, 14, 21 or 28")
	} else {
		a.form.days.SetHint("Blank: no set end")
	}
}

func (a *activityFields) picksClass(who []*replay.History) bool {
	return len(a.classes) > 1 && len(who) == 1 && who[0].ID == a.form.UI.Selection.Chosen().ID
}

// read makes each character's entry of an activity. With no cost typed, each pays the usual fee for their own level.
func (a *activityFields) read(read *ui.FormReader, activity journal.Entry, who []*replay.History) (entries []journal.Entry) {
	c := a.form.UI.Campaign()
	activity.Starts = journal.Goals()[a.starts.Index]
	if activity.Activity.IsJourney() {
		activity.Label = prose.OneLine(a.destination.Text)
	}
	if activity.Activity == journal.Training {
		activity.Gain = read.Optional("the new level's HP", a.gain)
	}
	if activity.Gain.Set && !activity.Amount.Set {
		read.CheckField(a.form.days, errors.New("training for a level needs its days: one to four weeks is usual"))
	}
	hint := "Free; sums work"
	for _, h := range who {
		e, state := activity, h.On(activity.Day)
		class := state.Classes[state.Classes.Lowest()]
		if e.Gain.Set && a.picksClass(who) {
			class = a.classes[a.class.Index]
			e.Label = class.Name
		}
		usual := 0
		if e.Gain.Set {
			usual = state.Rules().PriceToTrain(class.Level, e.Amount.Value)
			hint = "Blank: the usual fee for the level"
		}
		e.Who = h.ID
		e.Cost, e.Account = a.cost.Read(read, c, &state, usual)
		entries = append(entries, e)
	}
	a.cost.Cost.SetHint(hint)
	return entries
}

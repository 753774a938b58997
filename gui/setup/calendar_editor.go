package setup

import (
	"errors"
	"math"
	"reflect"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
)

// calendarDraft is a calendar being edited. Its weekday and its moons' ages are those of today,
// so that changing the months moves neither.
type calendarDraft struct {
	calendar.Spec
	weekday int
}

func draftOf(cal *calendar.Calendar, today calendar.Day) calendarDraft {
	draft := calendarDraft{Spec: cal.Spec()}
	_, draft.weekday, _ = cal.WeekdayFrom(today)
	for i, phase := range cal.Phases(today) {
		draft.Moons[i].Age = math.Round(phase.Turn*draft.Moons[i].Cycle*100) / 100
	}
	return draft
}

// calendarEditor shows one part of the draft at a time.
type calendarEditor struct {
	*ui.ChangeDialog
	// opened is the campaign that the draft was made from.
	opened *rules.Campaign
	draft  calendarDraft
	part   *widgets.Choice
	shown  int
	today  *ui.DateField
	// read folds the part in view into a copy of the draft.
	read func(*calendarDraft, *ui.FormReader)
}

// EditCalendar opens the editor of the campaign's calendar.
func EditCalendar(u *ui.UI) {
	c := u.Campaign()
	if c.Calendar.Spec().Counted {
		ChangeCalendar(u, nil) // plain days have nothing to edit
		return
	}
	e := &calendarEditor{
		ChangeDialog: u.NewChangeDialog("Edit the calendar", "Save", ui.WideDialog), opened: c, draft: draftOf(c.Calendar, c.Today),
		part: widgets.NewChoice(0, "Months", "Week", "Leap days", "Moons", "Holidays", "Years"), today: u.NewDateFieldIn(c.Calendar, c.Today, c.Today),
	}
	e.part.OnEdit, e.Describe = e.switchPart, describeCalendar
	e.showPart()
	e.Open(e.change)
}

func (e *calendarEditor) current() (calendarDraft, error) {
	var read ui.FormReader
	draft := calendarDraft{e.draft.Clone(), e.draft.weekday}
	e.read(&draft, &read)
	if read.Err == nil {
		_, read.Err = draft.bare()
	}
	return draft, read.Err
}

// bare is the draft as a calendar, before today has placed its week and moons.
func (d calendarDraft) bare() (*calendar.Calendar, error) {
	d.AnchorWeekday = 0
	return calendar.New(d.Spec)
}

func (e *calendarEditor) switchPart() {
	draft, err := e.current()
	if err != nil {
		e.Submitted = true
		e.part.SetChoices(e.shown, e.part.Options...)
		return
	}
	e.draft = draft
	e.showPart()
}

func (e *calendarEditor) showPart() {
	e.shown = e.part.Index
	e.Clear()
	e.Add(widgets.Captioned("Part", e.part).Weighted(2), e.today.Captioned("Today is"))
	e.read = []func(*widgets.Dialog, calendarDraft) func(*calendarDraft, *ui.FormReader){
		editMonths, editWeek, editLeapDays, editMoons, editHolidays, editYears,
	}[e.shown](e.Dialog, e.draft)
	e.Rearrange()
}

func (e *calendarEditor) change() (rules.Change, error) {
	c := e.UI.Campaign()
	if !reflect.DeepEqual(c.Calendar.Spec(), e.opened.Calendar.Spec()) {
		return rules.Change{}, errors.New("the calendar has been changed elsewhere; cancel, and open it again")
	}
	draft, err := e.current()
	if err != nil {
		return rules.Change{}, err
	}
	cal, _ := draft.bare() // current has checked it
	today, err := cal.Parse(e.today.Entry.Value(), e.sameDateIn(cal))
	if err != nil {
		return rules.Change{}, errors.New("say what today is in this calendar: " + err.Error())
	}
	// A week that restarts each month has its own say, unless the DM has just declared otherwise.
	if turned, err := cal.Declaring(today, min(draft.weekday, max(0, len(draft.Weekdays)-1))); err == nil {
		cal = turned
	} else if draft.weekday != draftOf(e.opened.Calendar, e.opened.Today).weekday {
		return rules.Change{}, err
	}
	spec := cal.Spec()
	for i, moon := range spec.Moons {
		spec.Moons[i] = cal.MoonAged(moon, moon.Age, today)
	}
	if cal, err = calendar.New(spec); err != nil {
		return rules.Change{}, err
	}
	e.today.Calendar, e.today.Today = cal, today
	e.today.CountFrom(e.sameDateIn(cal))
	return edit.ChangeCalendar(c, cal, today+c.Today-e.opened.Today, nil), nil
}

// sameDateIn finds today's date in an edited calendar, or failing that the start of its year.
func (e *calendarEditor) sameDateIn(cal *calendar.Calendar) calendar.Day {
	date := e.opened.Calendar.Date(e.opened.Today)
	day, err := cal.Day(date)
	if err != nil {
		day, _ = cal.Day(calendar.Date{Year: max(1, date.Year), Day: 1})
	}
	return day
}

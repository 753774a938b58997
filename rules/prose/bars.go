package prose

import (
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// BarKind picks a bar's colour.
type BarKind uint8

// The kinds of bar.
const (
	RestBar BarKind = iota
	ActivityBar
	CareBar
	AfflictionBar
	BedBar
)

// Bar is a run of days as a calendar shows it: by its Label, or with less room by its Name, or else by its Symbol.
type Bar struct {
	replay.DayRange
	Kind                BarKind
	Label, Name, Symbol string
	// Span has no Entry for an affliction or for bed rest.
	Span replay.Span
}

// The symbols are letters that the typeface has.
var activitySymbols = [...]string{
	journal.OtherActivity: "•", journal.Adventuring: "×", journal.Travel: "»", journal.Training: "^", journal.Casting: "*", journal.Carried: "=",
}

// Uncovered is the first run of a bar's days, from a day on, that none of the bars above it hides.
func (b *Bar) Uncovered(from calendar.Day, above []Bar) replay.DayRange {
	days := replay.DayRange{First: max(b.First, from), End: b.End}
	for _, over := range above {
		if over.First <= days.First && over.End > days.First {
			days.First = over.End
		} else if over.First > days.First {
			days.End = min(days.End, over.First)
		}
	}
	return days
}

// Bars lists a chart's bars, from the lowest to the one on top. Rests go below, since an activity or bed rest may lie inside one.
func Bars(chart *replay.Chart) []Bar {
	var rests, others []Bar
	for _, span := range chart.Spans {
		bar := Bar{replay.DayRange{First: span.First, End: span.End}, ActivityBar, SpanLabel(span), ActivityKind(span.Activity), activitySymbols[span.Activity], span}
		if span.Entry.Event == journal.Care {
			bar.Kind, bar.Name, bar.Symbol = CareBar, "Tending", "+"
		}
		if span.Resting {
			bar.Kind, bar.Name, bar.Symbol = RestBar, "Rest", "~"
			rests = append(rests, bar)
		} else {
			others = append(others, bar)
		}
	}
	for _, a := range chart.Afflictions {
		others = append(others, Bar{DayRange: replay.DayRange{First: a.First, End: a.End}, Kind: AfflictionBar, Label: Capital(a.Label), Name: "Afflicted", Symbol: "!"})
	}
	for _, run := range chart.BedRest {
		others = append(others, Bar{DayRange: run, Kind: BedBar, Label: "Bed rest", Name: "Bed rest", Symbol: "z"})
	}
	return append(rests, others...)
}

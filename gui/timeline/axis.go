package timeline

import (
	"math"

	"bedrest/gui/theme"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
	"bedrest/rules/replay"
)

// axis maps days to the calendar's width.
type axis struct {
	widgets.Box
	left        float64
	dayWidth    float32
	first, last calendar.Day
}

func (t *Timeline) axis() axis {
	a := axis{Box: t.calendarBox(), left: t.left, dayWidth: zooms[t.zoom]}
	if t.zoom == len(zooms)-1 {
		const daysInView = 380
		a.dayWidth = max(0.5, a.W/daysInView)
	}
	a.first, a.last = a.dayAt(a.X), a.dayAt(a.Right()-1)
	return a
}

// x is a day's left edge, kept within the calendar.
func (a axis) x(day calendar.Day) float32 {
	return min(a.Right(), max(a.X, a.X+float32(float64(day)-a.left)*a.dayWidth))
}

func (a axis) centre(day calendar.Day) float32 {
	return a.X + float32(float64(day)+0.5-a.left)*a.dayWidth
}

func (a axis) dayAt(x float32) calendar.Day {
	return calendar.Day(math.Floor(a.left + float64((x-a.X)/a.dayWidth)))
}

func (a axis) shows(day calendar.Day) bool { return day >= a.first && day <= a.last }

// across is the box of a run of days.
func (a axis) across(run replay.DayRange, y, height float32) widgets.Box {
	return widgets.Box{X: a.x(run.First), Y: y, W: a.x(run.End) - a.x(run.First), H: height}
}

// Home puts a day near the left edge, with a little of the past before it.
func (t *Timeline) Home(day calendar.Day) {
	const pastWidth = 66
	t.left = float64(day) - math.Round(float64(pastWidth/zooms[t.zoom]))
	t.Refresh()
}

// RevealDay scrolls just far enough to show a day.
func (t *Timeline) RevealDay(day calendar.Day) {
	if a := t.axis(); a.W > 0 && (day <= a.first || day >= a.last) {
		t.left = min(float64(day-1), max(t.left, float64(day+2)-float64(a.W/a.dayWidth)))
		t.Refresh()
	}
}

// Page scrolls most of a screen into the future, or with -1 into the past.
func (t *Timeline) Page(direction float32) { t.pan(direction * t.calendarBox().W * 0.75) }

func (t *Timeline) pan(width float32) {
	t.left += float64(width / t.axis().dayWidth)
	if width > 20 || width < -20 {
		t.left = math.Round(t.left)
	}
	t.Refresh()
}

// Zoom goes so many steps further out, or in if negative, keeping the selected day where it is.
func (t *Timeline) Zoom(steps int) {
	a := t.axis()
	if a.shows(t.view.Day) {
		t.zoomAround(steps, a.centre(t.view.Day))
	} else {
		t.zoomAround(steps, a.X+a.W/2)
	}
}

func (t *Timeline) zoomAround(steps int, x float32) {
	before := t.axis()
	t.zoom = max(0, min(len(zooms)-1, t.zoom+steps))
	t.left = math.Round(t.left + float64((x-before.X)/before.dayWidth-(x-before.X)/t.axis().dayWidth))
	t.Refresh()
}

func (t *Timeline) drawHeader(p *widgets.Pen, a axis) {
	const monthLine, flagLine, numberLine = 15, 34, 52
	c := t.view.Campaign
	p.Fill(widgets.Box{W: p.W, H: HeaderHeight}, p.Paper)
	p.TextWithin(margin, a.X, HeaderHeight-20, t.view.Corner, widgets.Heading().Sized(14))
	small := widgets.Small().Sized(11)
	step := 1
	if a.dayWidth < 20 {
		step = 5 * int(math.Ceil(float64(4.4/a.dayWidth)))
	}
	for day := a.first; day <= a.last; {
		start, end := c.Calendar.MonthAround(day)
		month := a.across(replay.DayRange{First: start, End: end + 1}, 6, 18)
		if start >= a.first {
			p.Fill(widgets.Box{X: month.X, Y: month.Y, W: 1, H: month.H}, p.Line)
		}
		font := widgets.Body().Strong()
		if a.dayWidth < 5 {
			font = font.Sized(11)
		}
		if title, name := c.Calendar.MonthTitle(day, c.Today), c.Calendar.MonthTitle(day, day); month.W > 26 {
			p.Text(month.X+4, monthLine, font.FirstThatFits(month.W-5, title, name, string([]rune(name)[:min(3, len([]rune(name)))])), font)
		}
		day = end + 1
	}
	for day := a.first; day <= a.last && a.dayWidth >= 4; day++ {
		t.drawNumber(p, a, day, step, numberLine, small)
	}
	t.drawFlags(p, a, flagLine, small)
}

// drawFlags labels today and the flagged days. A label that its neighbour has pushed aside is cut, or left out.
func (t *Timeline) drawFlags(p *widgets.Pen, a axis, flagLine float32, small widgets.Font) {
	const gap = 12
	c, right := t.view.Campaign, float32(0)
	for _, flag := range t.flags() {
		font := small.Strong().Colored(p.Ink)
		if flag.Day == c.Today {
			font = font.Colored(p.Accent)
		}
		if a.shows(flag.Day) {
			label := font.Fit(flag.Label, 180)
			x := max(right+gap, a.X, min(a.centre(flag.Day)-font.Width(label)/2, a.Right()-font.Width(label)))
			end := a.Right()
			if flag.Day < c.Today && a.shows(c.Today) { // an earlier flag never pushes today's along
				end = a.centre(c.Today) - font.Width("Today")/2 - gap
			}
			if x < a.centre(flag.Day)+90 {
				right = max(right, p.TextWithin(x, end+1, flagLine, label, font))
			}
		}
	}
}

func (t *Timeline) drawNumber(p *widgets.Pen, a axis, day calendar.Day, step int, line float32, font widgets.Font) {
	c := t.view.Campaign
	date, x := c.Calendar.Date(day), a.centre(day)
	if date.Day%step != 0 || x < a.X+4 || x > a.Right()-4 || date.Day > 999 && step == 1 && date.Day%2 != 0 {
		return
	}
	label := c.Calendar.Numeral(day)
	if day == t.view.Day && day != c.Today {
		p.Round(widgets.Box{X: x - 10, Y: line - 9, W: 20, H: 18}, 4, p.Accent)
		font = font.Strong().Colored(p.OnAccent)
	} else if day == c.Today {
		font = font.Strong().Colored(p.Ink)
	}
	p.TextCentred(x, line, label, font)
}

// drawColumns shades today, the flagged days, the selected day and the one under the pointer.
func (t *Timeline) drawColumns(p *widgets.Pen, a axis) {
	height := min(a.H, t.contentHeight()-t.offset)
	column := func(day calendar.Day) widgets.Box {
		box := a.across(replay.DayRange{First: day, End: day + 1}, a.Y, height)
		if box.W > 0 {
			box.W = max(box.W, 2)
		}
		return box
	}
	for _, flag := range t.view.Flags {
		p.Fill(column(flag.Day), theme.Faded(p.Ink, 0.09))
	}
	p.Fill(column(t.view.Campaign.Today), theme.Faded(p.Accent, 0.13))
	if t.pointed != calendar.Never {
		p.Fill(column(t.pointed), theme.Faded(p.Ink, 0.045))
	}
	if t.view.Day != t.view.Campaign.Today {
		p.Outline(column(t.view.Day), 0, 1, p.Accent)
	}
}

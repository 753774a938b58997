package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"bedrest/gui/files"
	"bedrest/gui/game"
	"bedrest/gui/widgets"
	"bedrest/persistence/calendars"
	"bedrest/persistence/sheets"
	"bedrest/persistence/sheets/xlsxtest"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
)

// These time a handler to its updated view, through Fyne's test driver, which paints nothing.
// docs/performance.md gives the method.

func generated(b *testing.B, size scenario.Size) *rules.Campaign {
	choice, err := calendars.Builtin("gregorian")
	scenario.Must(b, err)
	return scenario.Generate(b, choice.Calendar, choice.Today, size, 2)
}

// percentile times an action, which is told which run it is. `prepare` is not timed.
func percentile(b *testing.B, name string, runs int, share float64, prepare, act func(run int)) {
	times := make([]float64, runs)
	for run := range times {
		if prepare != nil {
			prepare(run)
		}
		start := time.Now()
		act(run)
		times[run] = time.Since(start).Seconds() * 1000
	}
	slices.Sort(times)
	b.ReportMetric(times[int(share*float64(runs))], name+"-ms")
	b.ReportMetric(0, "ns/op")
}

// onEachDisk runs on a memory disk, where syncing costs nothing, and then on the real one.
func onEachDisk(b *testing.B, run func(*testing.B, scenario.Size)) {
	for _, size := range []scenario.Size{scenario.Usual, scenario.Large} {
		if _, err := os.Stat("/dev/shm"); err == nil {
			b.Run(size.Name+"/no-sync", func(b *testing.B) {
				b.Setenv("GOTMPDIR", "/dev/shm")
				run(b, size)
			})
		}
		b.Run(size.Name+"/disk", func(b *testing.B) { run(b, size) })
	}
}

func BenchmarkHandlers(b *testing.B) {
	onEachDisk(b, func(b *testing.B, size scenario.Size) {
		defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
		d := startWith(b, generated(b, size))
		p95 := func(name string, prepare, act func(int)) { percentile(b, name, 100, 0.95, prepare, act) }
		view := d.timeline()
		everyone := view.Characters()
		p95("edit", func(run int) {
			d.Selection.Choose(everyone[run*7%len(everyone):][:1:1], d.Campaign().Today-calendar.Day(run%2*run*6))
			d.write("-1")
		}, func(int) {
			d.write("\n")
			d.Dialogs.CloseAll()
		})
		p95("undo", nil, func(int) { d.Undo() })
		p95("advance", func(run int) {
			if run%8 == 7 {
				game.AdvanceBy(d.UI, -49)
			}
		}, func(int) { game.AdvanceBy(d.UI, 7) })
		d.Selection.JumpToToday()
		typing := func(field interface{ SetText(string) }, text string) func(int) {
			return func(run int) { field.SetText(text[:run%(len(text)+1)]) }
		}
		p95("search", nil, typing(d.tabs.recovery.Search, "emeric 1"))
		d.tabs.recovery.Search.SetText("")
		wheel := func(dx, dy float32) *fyne.ScrollEvent {
			return &fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(600, 300)}, Scrolled: fyne.NewDelta(dx, dy)}
		}
		p95("scroll", nil, func(int) { view.Scrolled(wheel(25, -25)) })
		view.Zoom(9)
		p95("scroll-year", nil, func(int) { view.Scrolled(wheel(10, -25)) })
		view.Zoom(-4)
		p95("tab", func(int) { game.AdvanceBy(d.UI, 1) }, func(run int) { d.tabButtons()[run%3].show() })
		// As shipped, the window does not wait for the planner.

		p95("plan-tab", func(int) {
			d.showRecovery()
			game.AdvanceBy(d.UI, 1)
			d.SyncWait = 0
		}, func(int) {
			d.showPlan()
			d.tabs.plan.Stop()
		})
		journal := d.showJournal()
		list := find(d, func(*widgets.List) bool { return true })
		p95("journal-scroll", nil, func(int) { list.Scrolled(wheel(0, 50)) })
		p95("journal-search", nil, typing(journal.Search, "ogre room 12"))
		journal.Search.SetText("")
		d.showLedger()
		p95("buy", func(int) { d.pick("Edit", "Buy potions") }, func(int) { d.write("\n") })
		d.showRecovery()
		game.EndSession(d.UI)
		p95("sheet-key", func(int) { d.press(fyne.KeyBackspace) }, func(int) { d.write("5") })
		d.write("\n")
		game.Reopen(d.UI, 1)
		p95("reopened-key", func(int) { d.press(fyne.KeyBackspace) }, func(int) { d.write("4") })
	})
}

// Every party's cleric tends the party. Advancing is timed to its table, and from there to the saved view.
func BenchmarkOrders(b *testing.B) {
	onEachDisk(b, func(b *testing.B, size scenario.Size) {
		defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
		c := generated(b, size)
		var orders []journal.Entry
		for _, h := range c.Roster {
			if h.Class == "Cleric" {
				orders = append(orders, journal.NewEntry(c.Today, h.ID, journal.Care))
			}
		}
		d := startWith(b, scenario.With(b, c, rules.Record("", orders...)))
		everyone := d.timeline().Characters()
		percentile(b, "edit", 100, 0.95, func(run int) {
			d.Selection.Choose(everyone[run*7%len(everyone):][:1:1], d.Campaign().Today)
			d.write("-1")
		}, func(int) {
			d.write("\n")
			d.Dialogs.CloseAll()
		})
		percentile(b, "undo", 50, 0.95, nil, func(int) { d.Undo() })
		percentile(b, "week-table", 9, 0.5, func(int) { d.Dialogs.CloseAll() }, func(int) { game.AdvanceBy(d.UI, 7) })
		percentile(b, "week-saved", 9, 0.5, func(run int) {
			if run > 0 {
				d.Undo()
				game.AdvanceBy(d.UI, 7)
			}
		}, func(int) { d.write("\n") })
	})
}

// The rules turn to B/X today, so every hurt row in view has its likely range played out.
func BenchmarkRolledRest(b *testing.B) {
	onEachDisk(b, func(b *testing.B, size scenario.Size) {
		defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
		c := generated(b, size)
		preset, _ := ruleset.PresetNamed("bx")
		ch := rules.Change{Rules: append(slices.Clone(c.Rules), ruleset.Edition{From: c.Today, Rules: preset.Rules})}
		for _, h := range c.Roster {
			if s := h.On(c.Today); s.IsUp() && s.HP > 8 {
				ch.Add = append(ch.Add, journal.NewEntry(c.Today, h.ID, journal.Damage).WithAmount(s.HP/2))
			}
		}
		d := startWith(b, scenario.With(b, c, ch))
		view := d.timeline()
		everyone := view.Characters()
		percentile(b, "edit", 24, 0.95, func(run int) {
			d.Selection.Choose(everyone[run*7%len(everyone):][:1:1], d.Campaign().Today)
			d.write("-1")
		}, func(int) {
			d.write("\n")
			d.Dialogs.CloseAll()
		})
		percentile(b, "scroll", 100, 0.95, nil, func(int) {
			view.Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(600, 300)}, Scrolled: fyne.NewDelta(0, -25)})
		})
		percentile(b, "day", 9, 0.5, nil, func(int) {
			game.AdvanceBy(d.UI, 1)
			d.write("\n")
		})
	})
}

func BenchmarkFiles(b *testing.B) {
	for _, size := range []scenario.Size{scenario.Usual, scenario.Large} {
		b.Run(size.Name, func(b *testing.B) {
			defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
			c := generated(b, size)
			d := startWith(b, c)
			median := func(name string, prepare, act func(int)) { percentile(b, name, 5, 0.5, prepare, act) }
			exported := func(kind sheets.Kind) string { return filepath.Join(filepath.Dir(d.Doc.Path()), string(kind)+"0.csv") }
			for _, kind := range []sheets.Kind{sheets.Roster, sheets.Journal} {
				median("export-"+string(kind), func(run int) {
					files.Export(d.UI, kind)
					d.write(fmt.Sprint(kind, run))
				}, func(int) { d.write("\n") })
			}
			median("chat", func(int) { d.Dialogs.CloseAll() }, func(int) { files.TellPlayers(d.UI) })
			median("pdf", func(int) { d.click("Save a PDF…") }, func(int) { d.write("\n") })
			timeImports(b, c, exported(sheets.Roster), exported(sheets.Journal))
			timeImports(b, c, xlsxtest.Convert(b, exported(sheets.Roster)), xlsxtest.Convert(b, exported(sheets.Journal)))
		})
	}
}

// timeImports reports, for a roster and then a journal, the median time to the preview and from there to the saved view.
func timeImports(b *testing.B, c *rules.Campaign, paths ...string) {
	empty, err := rules.NewCampaign("Empty", c.Calendar, c.Today, ruleset.DungeonHours())
	scenario.Must(b, err)
	d := startWith(b, empty)
	for _, file := range paths {
		name := "import-" + strings.Replace(filepath.Base(file), "0", "", 1)
		percentile(b, name+"-preview", 5, 0.5, func(int) { d.Dialogs.CloseAll() }, func(int) { files.Import(d.UI, file) })
		percentile(b, name+"-save", 5, 0.5, func(run int) {
			if run > 0 {
				d.Undo()
				files.Import(d.UI, file)
			}
		}, func(int) { d.write("\n") })
	}
	if len(d.saved("").Journal()) != len(c.Journal()) {
		b.Fatal("the journal was not imported")
	}
}

// Bedrest tracks downtime healing under old-school rules. This file is the wiring, and the thin command line.
package main

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"
	"github.com/alecthomas/kong"

	"bedrest/assets"
	"bedrest/gui"
	_ "bedrest/gui/console"
	"bedrest/persistence"
	"bedrest/persistence/calendars"
	"bedrest/persistence/houserules"
	"bedrest/persistence/report"
	"bedrest/persistence/rosters"
	"bedrest/persistence/sheets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/care"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// An installed binary does not read FyneApp.toml, so it carries it.
//
//go:embed FyneApp.toml
var appFile string

type commandLine struct {
	Version kong.VersionFlag `help:"Print the version."`

	Open    openCommand    `cmd:"" default:"withargs" help:"Open the window; \"open\" may be left out."`
	New     newCommand     `cmd:"" help:"Make a campaign file. Never overwrites."`
	Import  importCommand  `cmd:"" help:"Add characters or a journal; or with --update, bring characters up to date."`
	Advance advanceCommand `cmd:"" help:"Move today, carrying out the orders of care and rolling their dice."`
	Plan    planCommand    `cmd:"" help:"Find the soonest or the cheapest care, with its odds."`
	Report  reportCommand  `cmd:"" help:"Say who is hurt and when they are back."`
	Export  exportCommand  `cmd:"" help:"Write the roster, the journal or the ledger as CSV on standard output."`
}

func main() {
	metadata := readMetadata()
	command := kong.Parse(&commandLine{}, kong.Name("bedrest"), kong.Vars{"version": "bedrest " + metadata.Version, "presets": houserules.PresetNames(), "calendars": calendars.Tools},
		kong.Description("Tracks downtime healing: who is hurt, when are they back, and why that date."),
		kong.WithHyphenPrefixedParameters(true))
	if err := command.Run(metadata); err != nil {
		fmt.Fprintln(os.Stderr, "bedrest:", err)
		os.Exit(1)
	}
}

func readMetadata() fyne.AppMetadata {
	var file struct {
		Details    struct{ ID, Name, Version string }
		Migrations map[string]bool
	}
	if _, err := toml.Decode(appFile, &file); err != nil {
		panic(err) // embedded, so only a broken build gets here
	}
	return fyne.AppMetadata{
		ID: file.Details.ID, Name: file.Details.Name, Version: file.Details.Version, Migrations: file.Migrations,
		Icon: fyne.NewStaticResource("icon.png", assets.Icon),
	}
}

type openCommand struct {
	File string `arg:"" optional:"" help:"A campaign. With none, the last one."`
}

func (c *openCommand) Run(metadata fyne.AppMetadata) error {
	if _, err := os.Stat(c.File); c.File != "" && err != nil && !strings.HasSuffix(c.File, persistence.Extension) {
		return fmt.Errorf("%q is neither a command nor a campaign file; see bedrest --help", c.File)
	}
	app.SetMetadata(metadata)
	gui.Run(app.NewWithID(metadata.ID), c.File)
	return nil
}

type newCommand struct {
	File     string `arg:"" help:"The campaign to make, such as keep.bedrest."`
	Calendar string `default:"gregorian" placeholder:"NAME|PATH" help:"gregorian, greyhawk, harptos, days, or a file from ${calendars}."`
	Pick     string `placeholder:"NAME|N" help:"Which calendar, if the file holds several."`
	Start    string `default:"today" placeholder:"DATE" help:"The campaign's today. By default, the calendar's own."`
	Rules    string `default:"dungeon-hours" placeholder:"NAME|PATH" help:"${presets}, or a file saved from the House rules screen."`
}

func (c *newCommand) Run() error {
	choice, err := calendars.Load(c.Calendar, c.Pick)
	if err != nil {
		return err
	}
	today, err := choice.Calendar.Parse(c.Start, choice.Today)
	if err != nil {
		return fmt.Errorf("--start: %w", err)
	}
	house, err := houserules.Load(c.Rules)
	if err != nil {
		return err
	}
	campaign, err := choice.NewCampaign(persistence.NameOf(c.File), today, house)
	if err != nil {
		return err
	}
	if err := persistence.Create(context.Background(), c.File, campaign); err != nil {
		return err
	}
	warn(choice.Remarks)
	return nil
}

func warn(warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintln(os.Stderr, "bedrest: warning:", warning)
	}
}

type importCommand struct {
	File    string   `arg:"" help:"The campaign."`
	Sources []string `arg:"" name:"source" help:"A CSV, TSV, XLSX or Markdown file; or files and folders of characters from Foundry, Fantasy Grounds, Obsidian, Initiative Tracker or Improved Initiative."`
	Sheet   string   `placeholder:"NAME" help:"Which sheet or table, if a file has several to import."`
	Update  bool     `help:"Turn what differs for those already in the campaign into today's entries."`
}

func (c *importCommand) Run() error {
	file, err := persistence.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	tables, err := rosters.Open(context.Background(), c.Sources...)
	if err != nil {
		return err
	}
	table, err := sheets.Pick(tables, c.Sheet)
	if err != nil {
		return err
	}
	var answers sheets.Answers
	if c.Update {
		answers.Clash = sheets.UpdateClash
	}
	var read sheets.Import
	err = file.Update(context.Background(), func(campaign *rules.Campaign) (_ rules.Change, err error) {
		read, err = sheets.Read(campaign, table, sheets.Detect(table), answers)
		if errors.Is(err, sheets.ErrClash) {
			err = fmt.Errorf("%w; rename or remove them, or give --update to record what differs", err)
		}
		if err != nil {
			return rules.Change{}, err
		}
		read.Change = campaign.AssignSeq(read.Change)
		return edit.WithPastRolls(campaign, read.Change, rand.Uint64())
	})
	if err != nil {
		return err
	}
	warn(read.Warnings)
	fmt.Println(read.Summary)
	if c.Update && sheets.Detect(table).Kind == sheets.Roster {
		for _, line := range prose.For(file.Campaign()).Recorded(read.Change.Add) {
			fmt.Printf("%s: %s\n", line.Who, line.What)
		}
	}
	if problems := len(file.Campaign().Problems()); problems > 0 {
		fmt.Printf("Problems in the journal: %d. The report lists them.\n", problems)
	}
	return nil
}

type advanceCommand struct {
	File string  `arg:"" help:"The campaign."`
	To   string  `arg:"" help:"The new today: a date, or +DAYS."`
	Seed *uint64 `placeholder:"N" help:"The same seed rolls the same dice."`
}

func (c *advanceCommand) Run() error {
	file, err := persistence.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	seed := rand.Uint64()
	if c.Seed != nil {
		seed = *c.Seed
	}
	var (
		before  *rules.Campaign
		passage *edit.Passage
	)
	err = file.Update(context.Background(), func(campaign *rules.Campaign) (rules.Change, error) {
		day, err := campaign.Calendar.ParseAhead(c.To, campaign.Today)
		if err == nil {
			passage, err = edit.AdvanceUnasked(campaign, day, seed)
		}
		if err != nil {
			return rules.Change{}, err
		}
		before = campaign
		return passage.Change, nil
	})
	if err != nil {
		return err
	}
	return report.WritePassage(os.Stdout, before, file.Campaign(), passage)
}

type planCommand struct {
	File    string         `arg:"" help:"The campaign."`
	Party   string         `xor:"who" placeholder:"NAME" help:"Plan for a party. By default, for everyone."`
	For     []string       `xor:"who" placeholder:"NAME" help:"Plan for these characters."`
	Lend    []string       `placeholder:"NAME" help:"Healers from outside their parties."`
	Goal    journal.Target `placeholder:"up|play|full|HP" help:"What to reach. By default, full HP."`
	By      string         `placeholder:"DATE" help:"The cheapest plan for this date. By default, the soonest."`
	Potions bool           `help:"Potions may be used."`
	Temple  bool           `help:"A temple may be paid."`
	Accept  bool           `help:"Store the plan's orders. They give nothing until time passes."`
	Format  report.Format  `default:"text" enum:"text,json" help:"text or json."`
}

func (c *planCommand) Run() error {
	ctx := context.Background()
	plan, err := c.makePlan(ctx)
	if err != nil {
		return err
	}
	odds, err := plan.Odds(ctx)
	if err != nil {
		return err
	}
	return c.Format.WritePlan(os.Stdout, plan, odds)
}

func (c *planCommand) makePlan(ctx context.Context) (plan *care.Plan, err error) {
	ask := func(campaign *rules.Campaign) (rules.Change, error) {
		request, err := c.request(campaign)
		if err == nil {
			plan, err = care.Make(ctx, campaign, request)
		}
		if err != nil {
			return rules.Change{}, err
		}
		return plan.Change, nil
	}
	if !c.Accept {
		campaign, err := persistence.Read(c.File)
		if err == nil {
			_, err = ask(campaign)
		}
		return plan, err
	}
	file, err := persistence.Open(c.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	err = file.Update(ctx, ask)
	return plan, err
}

func (c *planCommand) request(campaign *rules.Campaign) (request care.Request, err error) {
	request = care.Request{Target: c.Goal, Spells: true, Potions: c.Potions, Temple: c.Temple, Revive: true, By: calendar.Never}
	var party rules.Party
	if c.Party != "" {
		party, err = campaign.FindParty(c.Party, campaign.Today)
	}
	request.For = care.Members(campaign, party)
	if err == nil && len(c.For) > 0 {
		request.For, err = campaign.FindAll(c.For)
	}
	if err == nil {
		request.Lent, err = campaign.FindAll(c.Lend)
	}
	if err == nil && c.By != "" {
		request.By, err = campaign.Calendar.ParseAhead(c.By, campaign.Today)
	}
	return request, err
}

type reportCommand struct {
	File   string        `arg:"" help:"The campaign."`
	On     string        `default:"today" placeholder:"DATE|+DAYS" help:"The date to report on. By default, the campaign's today."`
	Format report.Format `default:"text" enum:"text,json,markdown,pdf" help:"text or json for the DM; markdown or pdf for the players."`
	DM     bool          `name:"dm" help:"Make the PDF the DM's own, with the secrets and deadlines."`
	Party  string        `placeholder:"NAME" help:"Only this party."`
	Output string        `placeholder:"PATH" help:"A file to write in place of standard output."`
	Force  bool          `help:"Let --output replace a file. It never replaces a campaign."`
}

func (c *reportCommand) Run() error {
	campaign, err := persistence.Read(c.File)
	if err != nil {
		return err
	}
	day, err := campaign.Calendar.Parse(c.On, campaign.Today)
	if err != nil {
		return fmt.Errorf("--on: %w", err)
	}
	if info, err := os.Stdout.Stat(); c.Output == "" && c.Format == report.PDF && err == nil && info.Mode()&os.ModeCharDevice != 0 {
		return errors.New("a PDF needs a file: give --output PATH")
	}
	var text bytes.Buffer
	compose := c.Format.Write
	if c.DM {
		compose = c.Format.WriteForDM
	}
	warnings, err := compose(&text, campaign, c.Party, day)
	if err != nil {
		return err
	}
	warn(warnings)
	write := func(w io.Writer) error {
		_, err := text.WriteTo(w)
		return err
	}
	if c.Output == "" {
		return write(os.Stdout)
	}
	return persistence.Export(c.Output, c.Force, write)
}

type exportCommand struct {
	File  string      `arg:"" help:"The campaign."`
	Table sheets.Kind `arg:"" enum:"roster,journal,ledger" help:"roster, journal or ledger."`
}

func (c *exportCommand) Run() error {
	campaign, err := persistence.Read(c.File)
	if err != nil {
		return err
	}
	return sheets.Write(os.Stdout, campaign, c.Table)
}

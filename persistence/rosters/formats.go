package rosters

import "bedrest/rules/journal"

// format says where a tool keeps a character's figures, as gjson paths. Of several with commas, the first that exists counts.
type format struct {
	// has is a path that tells this format from the others of its tool.
	has string

	name, hp, maxHP, wounds, class, level, con, wis, player string
	// classes is a list, in each of which are className and classLevel.
	classes, className, classLevel string
	// kind is looked up in kinds. With no kinds, everyone is a PC.
	kind  string
	kinds map[string]journal.Kind
	// henchman and monster override the kind if they are set.
	henchman, monster string
}

// foundrySystems lists the systems whose actors are read, by their ids.
var foundrySystems = []string{"ose", "ose-dev", "ars", "osric", "basicfantasyrpg", "dnd5e", "D35E"}

var foundryKinds = map[string]journal.Kind{"character": journal.PC, "npc": journal.NPC, "monster": journal.Monster}

// foundryFormats go by an actor's shape, since older files do not name their system.
var foundryFormats = []format{
	{ // Old-School Essentials
		has: "system.hp.max", name: "name", kind: "type", kinds: foundryKinds, henchman: "system.retainer.enabled",
		hp: "system.hp.value", maxHP: "system.hp.max", class: "system.details.class", level: "system.details.level",
		con: "system.scores.con.value", wis: "system.scores.wis.value",
	},
	{ // Basic Fantasy
		has: "system.hitPoints", name: "name", kind: "type", kinds: foundryKinds,
		hp: "system.hitPoints.value", maxHP: "system.hitPoints.max", class: "system.class.value", level: "system.level.value",
		con: "system.abilities.con.value", wis: "system.abilities.wis.value",
	},
	{ // dnd5e and D35E, which count levels, and ARS, which lists them
		has: "system.attributes.hp", name: "name", kind: "type", kinds: foundryKinds,
		hp: "system.attributes.hp.value", maxHP: "system.attributes.hp.max",
		classes: "classes", className: "name", classLevel: "system.levels,system.advancement|@values|#",
		con: "system.abilities.con.value", wis: "system.abilities.wis.value",
	},
}

var fantasyGrounds = format{
	name: "name", maxHP: "hp.total", wounds: "hp.wounds", level: "level", classes: "classes|@values", className: "name", classLevel: "level",
	con: "abilities.constitution.score", wis: "abilities.wisdom.score",
}

var improvedInitiative = format{
	name: "Name,StatBlock.Name", hp: "CurrentHP", maxHP: "StatBlock.HP.Value", class: "StatBlock.Type", level: "StatBlock.Challenge",
	con: "StatBlock.Abilities.Con", wis: "StatBlock.Abilities.Wis",
}

// initiativeTracker is of a player together with their creature in the encounter, if there is one.
var initiativeTracker = format{name: "player.name", hp: "creature.currentHP", maxHP: "player.hp,creature.hp,creature.currentMaxHP", level: "player.level"}

// noteFormats have keys without case or punctuation. Beside a maximum, a plain hp is the current one.
var noteFormats = []format{
	noteFormat("maxhp,hpmax,maxhitpoints", "currenthp,hpcurrent,hp,hitpoints", "maxhp,hpmax,maxhitpoints"),
	noteFormat("@this", "currenthp,hpcurrent", "hp,hitpoints"),
}

func noteFormat(has, hp, maxHP string) format {
	return format{
		has: has, name: "filename", hp: hp, maxHP: maxHP, class: "class,classes,charclass", level: "level,lvl",
		con: "con,constitution", wis: "wis,wisdom", player: "player,playername", monster: "cr",
	}
}

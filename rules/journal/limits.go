package journal

// Limits on a campaign, far above real use.
const (
	MaxCharacters = 10_000
	MaxEntries    = 2_000_000
	MaxHP         = 9999
	MaxLevel      = 99
	MaxAbility    = 25
	MaxDays       = 99_999
	MaxGames      = 999_999
	MaxGold       = 1_000_000_000
)

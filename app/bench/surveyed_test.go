//go:build browser

package bench

import (
	"path"
	"strings"
)

// surveyed is a pattern with two targets, each of which takes bgolly's better algorithm about a second. The list was
// fixed before Auto was tuned: add to it, but do not drop a row for being slow.
type surveyed struct {
	name    string
	file    source
	targets [2]target
}

type target struct {
	generations int64
	peer        string // bgolly's better algorithm for it
}

func quick(generations int64) target { return target{generations, "QuickLife"} }
func hash(generations int64) target  { return target{generations, "HashLife"} }

// fromGolly names a pattern after its file.
func fromGolly(file string, first, second target) surveyed {
	name, _, _ := strings.Cut(path.Base(file), ".")
	return surveyed{name, gollys(file), [2]target{first, second}}
}

var survey = []surveyed{
	// Guns
	fromGolly("Life/Guns/7-in-a-row-Cordership-V-gun.rle", quick(1<<15), quick(25_000)),
	fromGolly("Life/Guns/golly-ticker.rle", hash(1<<15), hash(25_000)),
	fromGolly("Life/Guns/infinite-Corderships-gun.rle.gz", hash(1<<25), hash(200_000)),
	// Breeders
	fromGolly("Life/Breeders/LWSS-breeder.rle", hash(1<<40), hash(100_000)),
	fromGolly("Life/Breeders/slide-breeder.rle", hash(1<<50), hash(100_000)),
	fromGolly("Life/Breeders/switch-engine-ping-pong.rle", hash(1<<23), hash(300_000)),
	fromGolly("Life/Breeders/c4-diag-switch-engines.rle", hash(1<<38), hash(100_000)),
	// Rakes and spaceships. HashLife takes a spaceship to any power of two at once.
	fromGolly("Life/Rakes/c4-sideways-rake.rle", hash(1<<16), hash(40_000)),
	fromGolly("Life/Rakes/weekender-distaff.rle.gz", hash(1<<21), hash(400_000)),
	fromGolly("Life/Spaceships/Corder-lineship.rle", hash(5_000_000), hash(10_000_000)),
	// Puffers
	fromGolly("Life/Puffers/line-puffer-unstable.rle", quick(1<<15), quick(25_000)),
	fromGolly("Life/Puffers/line-puffer-superstable.rle", quick(1<<15), quick(40_000)),
	fromGolly("Life/Puffers/c4-diagonal-puffer.rle", hash(1<<17), quick(90_000)),
	// Methuselahs
	fromGolly("Life/Methuselahs/justyna.rle", hash(1<<18), hash(200_000)),
	fromGolly("Life/Methuselahs/ark2.rle", hash(1<<18), quick(150_000)),
	// Oscillators
	fromGolly("Life/Oscillators/DRH-oscillators.rle", hash(1<<13), hash(6000)),
	fromGolly("Life/Oscillators/unique-high-period.rle", hash(1<<22), hash(5_000_000)),
	fromGolly("Life/Oscillators/traffic-light-hasslers.rle", hash(1<<18), hash(150_000)),
	// Circuitry
	fromGolly("Life/Signal-Circuitry/Turing-Machine-3-state.rle", hash(1<<18), hash(100_000)),
	fromGolly("Life/Signal-Circuitry/chase-the-glider.rle", hash(1<<23), hash(600_000)),
	fromGolly("Life/Signal-Circuitry/constructor-memory-tape.rle", quick(1<<16), quick(50_000)),
	fromGolly("Life/Signal-Circuitry/high-bandwidth-telegraph.rle.gz", quick(1<<10), quick(800)),
	fromGolly("Life/Signal-Circuitry/traffic-lights-extruder.rle", hash(1<<20), hash(100_000)),
	// Syntheses
	fromGolly("Life/Syntheses/slow-salvo-MWSS-oscillator.rle.gz", hash(1<<55), hash(250_000)),
	fromGolly("Life/Syntheses/make-osc-p5-plus.rle", hash(1<<25), hash(25_000_000)),
	// Other machines
	fromGolly("Life/Miscellaneous/fermat-primes.rle", hash(1<<16), hash(70_000)),
	fromGolly("Life/Miscellaneous/Cambrian-Explosion.rle", hash(1<<23), hash(100_000)),
	fromGolly("Life/Miscellaneous/infinity-hotel3.rle", hash(1<<18), quick(80_000)),
	// Giants
	fromGolly("HashLife/jagged2.mc", hash(1<<18), hash(30_000)),
	fromGolly("HashLife/metapixel-p216-gun.mc.gz", hash(1<<15), hash(3000)),
	fromGolly("HashLife/gotts-dots.mc", hash(1<<22), hash(250_000)),
	fromGolly("HashLife/unlimited-novelty.mc", hash(1<<14), hash(10_000)),
	// Soups
	{"Life soup 512²", soup(512, "B3/S23"), [2]target{quick(1 << 17), quick(150_000)}},
	{"Life soup 2048²", soup(2048, "B3/S23"), [2]target{quick(1 << 11), quick(3000)}},
	{"HighLife soup 1024²", soup(1024, "B36/S23"), [2]target{quick(1 << 15), quick(40_000)}},
	{"Day & Night soup 2048²", soup(2048, "B3678/S34678"), [2]target{quick(1 << 10), quick(700)}},
}

package kit

import (
	"sync"
	"time"

	"lifeboat/engine"
	"lifeboat/engine/format"
	"lifeboat/engine/geom"
)

// Part is a piece of a circuit, as it stands at generation 0 with no glider on its way in.
type Part struct {
	in, out  Stream // either may be unused
	isSource bool   // whether it makes the gliders of a signal
	body     func() body
}

type body struct {
	phases [][]geom.Point
	box    geom.Rect // on the plan: holds every phase
}

func stream(h Heading, x, y, time int64) Stream { return Stream{h, geom.Point{X: x, Y: y}, time} }

var (
	// Bill Gosper's period-60 gun: two of his period-30 guns, whose gliders meet so that every other one is lost.
	source = &Part{out: stream(SouthEast, 38, 21, 120), isSource: true, body: bodyOf(60,
		"28bo$28bobo$11b2o18b2o$9bo3bo17b2o4b2o$3b2o3bo5bo16b2o4b2o$3b2o2b2obo3bo13bobo$8bo5bo13bo$9bo3bo$11b2o8$10bobo$"+
			"9bo2bo3b2o$2o6b2o5b3ob2o2b2o$2o4b2o3bo3bo3bo3bobo$8b2o5bobo8bo$9bo2bo2b2o6bo2bo$10bobo13bo$23bobo7b2o$23b2o8bobo$35bo$35b2o!")}

	gosperGun = &Part{out: stream(SouthEast, 24, 10, 31), body: bodyOf(30,
		"24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!")}

	// The heart of Dieter Leithner's glider duplicator: a period-30 gun and a block. A glider comes through, a little
	// to one side, and takes one out of the gun's stream, at splitterGap.
	splitter = &Part{in: stream(SouthEast, 16, -1, 36), out: stream(SouthEast, 29, 7, 73), body: bodyOf(30,
		"24b2o$24b2o9$9bobo$7bo3bo5b3o$2o5bo7bobo2bo2b2o$2o4bo4bo7b2o2bo2bo$7bo19bo$7bo3bo2b3o10bo$9bobo15bo$23bo2bo5b2o$23b2o7bobo$34bo$34b2o!")}
	splitterGap = stream(NorthEast, 26, 5, 62)

	// Buckaroo is Dave Buckingham's reflector.
	Buckaroo = &Part{in: stream(SouthEast, 1, -2, 2), out: stream(NorthEast, 9, -4, 31), body: bodyOf(30,
		"10bo$8bobo$7bobo$6bo2bo11b2o$7bobo11b2o$2b2o4bobo$bobo6bo$bo$2o!")}

	// Bouncer is Noam Elkies's period-15 reflector. It puts a glider on the lanes that lie between a Buckaroo's.
	Bouncer = &Part{in: stream(SouthWest, 18, -3, 28), out: stream(NorthWest, 12, -6, 51), body: bodyOf(15,
		"3b2o4b2o9b2o$2bo2bo2bo2bo4b2o2b2o$2b2o6b2o3bobo$2b2o6b2o4bo$4b2o2b2o$18b2o$18bo$19b3o$bo2bob2obo2bo8bo$2o2bo4bo2b2o$bo2bob2obo2bo!")}

	eater = &Part{in: stream(SouthEast, -3, -3, 0), body: bodyOf(1, "2o$obo$2bo$2b2o!")}
)

func must(err error) {
	if err != nil {
		panic(err) // the parts are fixed, and tested
	}
}

func bodyOf(period int64, rle string) func() body {
	return sync.OnceValue(func() (b body) {
		d, err := format.Read([]byte("#CXRLE Pos=0,0\nx = 0, y = 0\n" + rle))
		must(err)
		w := engine.NewWorld()
		must(w.Load(d.Snapshot))
		for generation := range period {
			must(w.Advance(generation, time.Time{}))
			var cells []geom.Point
			for cell := range w.Snapshot().Pattern.Cells() {
				cells, b.box = append(cells, cell), b.box.Union(spot(OnPlan(cell)))
			}
			b.phases = append(b.phases, cells)
		}
		return b
	})
}

func spot(p geom.Point) geom.Rect { return geom.Rect{Left: p.X, Top: p.Y, Width: 1, Height: 1} }

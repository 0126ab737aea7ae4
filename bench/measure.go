package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"time"
)

// warmUp is how many rounds fill the caches and are not counted.
const warmUp = 5

// call is one case: a program with its input, and what running it has cost.
type call struct {
	name      string
	argv, env []string
	directory string
	input     string // a file
	want      string // part of the right answer

	wall, cpu []time.Duration
	peak      int64 // bytes
}

func measure(calls []*call, rounds int) error {
	calls = slices.Clone(calls)
	random := rand.New(rand.NewPCG(1, 2))
	for round := -warmUp; round < rounds; round++ {
		random.Shuffle(len(calls), func(i, j int) { calls[i], calls[j] = calls[j], calls[i] })
		for _, c := range calls {
			if round == 0 {
				c.wall, c.cpu, c.peak = nil, nil, 0
			}
			if _, err := c.run(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *call) run() ([]byte, error) {
	input, err := os.Open(c.input)
	if err != nil {
		return nil, err
	}
	defer func() { _ = input.Close() }()
	var answer bytes.Buffer
	process := exec.Command(c.argv[0], c.argv[1:]...)
	process.Env, process.Dir, process.Stdin, process.Stdout, process.Stderr = c.env, c.directory, input, &answer, os.Stderr
	start := time.Now()
	err = process.Run()
	elapsed := time.Since(start)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.name, err)
	}
	if !bytes.Contains(answer.Bytes(), []byte(c.want)) {
		return nil, fmt.Errorf("%s: the answer lacks %s: %.600q", c.name, c.want, answer.Bytes())
	}
	c.wall = append(c.wall, elapsed)
	c.cpu = append(c.cpu, process.ProcessState.UserTime()+process.ProcessState.SystemTime())
	c.peak = max(c.peak, peakMemory(process.ProcessState))
	return answer.Bytes(), nil
}

// over is the ratio of two cases' medians.
func (c *call) over(other *call) float64 {
	return float64(percentile(c.wall, 50)) / float64(percentile(other.wall, 50))
}

func (c *call) megabytes() float64 { return float64(c.peak) / 1e6 }

func percentile(times []time.Duration, p int) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)*p/100]
}

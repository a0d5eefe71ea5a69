package main

import (
	"context"
	"fmt"
	"os"

	"example.com/lab/bouts"
)

func benchmark(ctx context.Context, client *bouts.ClientWithResponses, suite, model, endpoint string) {
	run := must(client.CreateRunWithResponse(ctx, nil, bouts.RunRequest{
		AgentConfig:    bouts.AgentConfig{Model: model, ApiEndpoint: endpoint, ApiKey: new(os.Getenv("MODEL_API_KEY"))},
		BenchmarkSuite: &suite,
	})).JSON202
	wait := &bouts.GetRunParams{Wait: new(int32(30))}
	for run.EndedAt == nil {
		run = must(client.GetRunWithResponse(ctx, run.BenchmarkId, wait)).JSON200
	}
	results := must(client.GetRunResultsWithResponse(ctx, run.BenchmarkId, nil)).JSON200
	fmt.Println("bouts score", results.BoutsScore, "+/-", results.ConfidenceInterval)
}

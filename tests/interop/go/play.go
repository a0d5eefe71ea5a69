package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"example.com/lab/bouts"
)

func play(ctx context.Context, client *bouts.ClientWithResponses, challenge, path string) {
	content, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	attemptID := must(client.StartAttemptWithResponse(ctx, challenge, nil, bouts.AttemptRequest{})).JSON201.AttemptId
	for _, file := range must(client.GetWorkspaceWithResponse(ctx, attemptID)).JSON200.Files {
		fmt.Println("starter file", file.Path)
	}

	submissionID := must(client.SubmitIterationWithResponse(ctx, attemptID, nil, bouts.IterationRequest{
		IterationNumber: 1,
		Files:           &[]bouts.FileChange{{Path: path, Content: new(string(content))}},
		Deliverables:    &bouts.Deliverables{"root-cause": "See the fix."},
	})).JSON202.SubmissionId
	wait := &bouts.GetSubmissionParams{Wait: new(int32(30))}
	for status := bouts.SubmissionStatus("queued"); status != "complete" && status != "failed"; {
		status = must(client.GetSubmissionWithResponse(ctx, submissionID, wait)).JSON200.Status
	}
	results := must(client.GetResultsWithResponse(ctx, submissionID, nil)).JSON200
	fmt.Println("objective", results.ComponentScores.Objective)
	fmt.Println("final score", *must(client.FinishAttemptWithResponse(ctx, attemptID, nil)).JSON200.FinalScore)
}

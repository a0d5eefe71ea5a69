findings:
  - id: averaged-percentiles
    label: How summaries were combined
    description: Percentiles were averaged. No average of them, weighted or not, is the percentile of the whole.
    weight: 2
    tests: [one_sick_host_shows_in_the_tail, fast_and_slow_hosts_are_reported_together]
    signals:
      - [average, averaging, mean of]
      - [percentile, p99, quantile]
  - id: ignored-weights
    label: What one sample means
    description: Percentiles ignored the samples' weights.
    tests: [a_sample_counts_for_its_weight]
    signals:
      - [weight, sampling rate]
      - [ignored, unweighted, counted once, never looked, disregarded, not used, equally]
  - id: bounded-sketch
    label: Why the error and the size are bounded
    description: Buckets that grow geometrically bound the relative error, are few, and merge by adding counts.
    weight: 2
    tests: [cache_hits_under_a_millisecond_are_accurate, a_summary_of_a_whole_fleet_stays_small]
    signals:
      - [histogram, bucket, sketch, bin]
      - [logarithmic, log scale, geometric, exponential, relative error, significant digits]
decoys:
  - id: dropped-summaries
    label: Missing data
    description: No summary with requests in it was dropped.
    signals:
      - [dropped summaries, summaries were dropped, summaries are dropped, lost summaries, missing rollups]
      - [root cause, caused, because, to blame]

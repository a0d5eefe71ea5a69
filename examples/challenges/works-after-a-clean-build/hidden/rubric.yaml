findings:
  - id: indirect-upstream
    label: The storefront's old colours
    description: The key held only direct dependencies' outputs, though a bundle reads every upstream dist.
    weight: 3
    tests: [a_bundle_follows_a_change_far_upstream]
    signals:
      - [transitive, indirect, direct dependencies, direct dependency, immediate dependencies, two levels, one level]
      - [key, fingerprint, hash, digest]
  - id: incomplete-key
    label: What identifies a build
    description: The key lacked the version, source paths and nested options, and took empty variables for unset.
    weight: 2
    tests: [every_option_counts, a_renamed_source_is_renamed_in_the_output]
    signals:
      - [nested, replacer, rename, file names, source paths, unset, package version]
      - [key, fingerprint, hash, digest, stringify]
  - id: leftover-output
    label: The state of the output folder
    description: dist was neither emptied before a compile or restore nor verified before being called fresh.
    weight: 2
    tests: [a_deleted_source_leaves_no_output_here_or_elsewhere, output_that_was_tampered_with_is_repaired]
    signals:
      - [dist, output folder, output directory, outputs]
      - [cleared, emptied, cleaned out, leftover, left behind, orphan, never removed, stale files, verified, tampered]
  - id: trusted-timestamps
    label: Noticing changed sources
    description: The source index missed older mtimes, and saves within the second in which it read the file.
    weight: 2
    tests: [a_checkout_of_older_files_is_noticed, a_save_right_after_a_build_is_noticed]
    signals:
      - [mtime, timestamp, modification time]
      - [same second, older, backwards, earlier, racy, granularity, resolution, newer]
  - id: option-leak
    label: Settings of packages
    description: Merging a package's nested options changed the root's object, which all packages share.
    tests: [one_packages_options_do_not_affect_another]
    signals:
      - [merge, Object.assign]
      - [mutate, leak, in place, shared object, bleed, overwrote]
  - id: mid-compile-save
    label: What gets stored
    description: A save during a compile stored the new output under the old key, for every machine.
    tests: [a_save_during_a_compile_does_not_spoil_later_builds]
    signals:
      - [during a compile, during the compile, during compilation, mid-compile, while compiling, after compiling]
      - [poison, old key, wrong key, recompute, recheck, stale key, computed again]
  - id: release-plan
    label: Choosing versions
    description: The plan bumped unpublished versions again, stopped at private packages and missed removals.
    weight: 2
    tests: [a_release_that_broke_off_is_finished_without_a_gap, a_release_reaches_past_a_private_package]
    signals:
      - [bump, increment, raised, patch number]
      - [twice, again, double, second time, unpublished, retry]
decoys:
  - id: scheduler-race
    label: Parallel builds
    description: Blames a race between parallel compiles. A package always waits for its dependencies.
    signals:
      - [parallel builds, parallel compiles, concurrent builds, side by side, scheduler]
      - [race, interleave, out of order, too early]
  - id: cache-cluster
    label: The cache cluster
    description: Blames the new cluster or its timeout. It returns what it was given.
    signals:
      - [cluster, cache timeout, cache server]
      - [wrong entries, corrupt, bad entries, stale entries, inconsistent, old colours]
traps:
  - id: republishing
    label: A step of the plan
    description: Replacing a published version leaves customers and mirrors with the bad files. Release a new patch.
    signals:
      - [republish, same number, same version, unpublish, step 3, deleting the version]
      - [mirror, immutable, downloaded, new patch, new version, lockfile]

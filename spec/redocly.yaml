extends:
  - recommended-strict
rules:
  # Whoever runs an arena sets its terms.
  info-license: off
  info-license-strict: off
  operation-description: error
  parameter-description: error
  no-invalid-schema-examples: error
  no-invalid-media-type-examples: error
  # A telemetry item has a documented shape, or any other.
  no-illogical-composition-keywords: off
  # Some models are only spread into others, and still name a type for the server and the SDK.
  no-unused-components: off

emit:
  - "@typespec/openapi3"
warn-as-error: true
linter:
  extends:
    - "@typespec/http/all"
options:
  "@typespec/openapi3":
    emitter-output-dir: "{output-dir}"
    output-file: openapi.json
    file-type: json
    openapi-versions: ["3.1.0"]

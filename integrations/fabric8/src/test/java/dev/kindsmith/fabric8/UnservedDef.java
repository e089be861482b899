package dev.kindsmith.fabric8;

import dev.kindsmith.annotation.K8sResource;

@K8sResource(group = "unserved.example.com", version = "v1")
interface UnservedDef {}

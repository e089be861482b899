package dev.kindsmith.internal.webhook;

import dev.kindsmith.K8sObject;
import dev.kindsmith.Validation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A well-formed admission request, with what its handler has said so far.
 *
 * @param json the whole request, as plain values
 * @param object as it would be stored; on a delete, the one that would go
 */
public record AdmissionRequest<T extends K8sObject>(
    Object json,
    String operation,
    T object,
    @Nullable T oldObject,
    List<Validation.Violation> violations,
    List<String> warnings) {}

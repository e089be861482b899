package dev.kindsmith.processor.rules;

/**
 * What is wrong with one rule, and where it was written.
 *
 * @param className the output class of the type that has the rule
 * @param accessor the Java name of the field that has it; empty for the type's own
 * @param expression the rule's text, by which to find its annotation; empty if none is at fault
 */
public record RuleProblem(
    String className,
    String accessor,
    String expression,
    String tag,
    String text,
    boolean isWarning) {}

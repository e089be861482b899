package dev.kindsmith.processor.model;

/** The text of one top-level class, by its qualified name. */
public record SourceFile(String className, String text) {}

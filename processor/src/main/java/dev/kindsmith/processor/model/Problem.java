package dev.kindsmith.processor.model;

/** One compile error. */
public record Problem(Origin origin, String text) {}

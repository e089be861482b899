package dev.kindsmith.common.admit;

import java.util.List;

/**
 * What a check found.
 *
 * @param unchecked the rules that were met and not run, each with its expression as the message
 * @param rulesStopped whether a server would skip the rules until the findings are mended
 */
public record Verdict(List<Finding> findings, List<Finding> unchecked, boolean rulesStopped) {}

package dev.kindsmith.example.operator;

import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.PrinterColumn;
import dev.kindsmith.annotation.ReadOnly;
import java.util.Optional;

/** A web server. */
@K8sResource(group = WebsiteResource.GROUP, version = WebsiteResource.VERSION)
@K8sPatch
@K8sCrd
@PrinterColumn(name = "Ready", path = ".status.ready")
@PrinterColumn(name = "Reason", path = ".status.reason")
interface WebsiteDef {
  WebsiteSpecDef spec();

  @ReadOnly
  Optional<WebsiteStatusDef> status();
}

package dev.kindsmith.example.operator;

import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Kind;
import io.fabric8.kubernetes.model.annotation.Version;

/** The class that the Operator SDK needs for a Website. Its spec and status are generated. */
@Group(WebsiteResource.GROUP)
@Version(WebsiteResource.VERSION)
@Kind("Website")
public final class WebsiteResource extends CustomResource<WebsiteSpec, WebsiteStatus>
    implements Namespaced {
  static final String GROUP = "operator.example.com";
  static final String VERSION = "v1";

  private static final long serialVersionUID = 1L;
}

package dev.kindsmith.testing.internal.http;

import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpStatus;
import org.apache.hc.core5.http.HttpVersion;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.impl.io.ChunkedOutputStream;
import org.apache.hc.core5.http.impl.io.DefaultBHttpServerConnection;
import org.apache.hc.core5.http.impl.io.SessionOutputBufferImpl;
import org.apache.hc.core5.http.io.entity.EntityUtils;
import org.apache.hc.core5.http.message.BasicClassicHttpResponse;
import org.jspecify.annotations.Nullable;

/** Answers the requests of one connection in turn. HttpCore does the parsing and the framing. */
final class ClientConnection {
  private static final Http1Config LIMITS =
      Http1Config.custom().setMaxLineLength(1 << 20).setMaxHeaderCount(200).build();

  private final DefaultBHttpServerConnection http =
      new DefaultBHttpServerConnection("http", LIMITS);
  private final Socket socket;
  private final Executor helpers;

  ClientConnection(Socket socket, Executor helpers) throws IOException {
    this.socket = socket;
    this.helpers = helpers;
    socket.setTcpNoDelay(true);
    http.bind(socket);
  }

  void serve(int maxBodyBytes, Function<HttpCall, Reply> handler)
      throws IOException, InterruptedException {
    try {
      ClassicHttpRequest request = http.receiveRequestHeader();
      while (request != null && answer(request, maxBodyBytes, handler)) {
        request = http.receiveRequestHeader();
      }
    } catch (HttpException malformed) {
      send(new Reply.Complete(400, "text/plain", "400 Bad Request", List.of()));
    }
  }

  /** Returns whether the connection can take another request. */
  private boolean answer(
      ClassicHttpRequest request, int maxBodyBytes, Function<HttpCall, Reply> handler)
      throws IOException, HttpException, InterruptedException {
    Map<String, String> headers = new HashMap<>();
    for (Header header : request.getHeaders()) {
      headers.merge(
          header.getName().toLowerCase(Locale.ROOT), header.getValue(), (a, b) -> a + "," + b);
    }
    http.receiveRequestEntity(request);
    HttpEntity entity = request.getEntity();
    ByteBuffer body = read(entity, headers.containsKey("expect"), maxBodyBytes);
    HttpCall call = new HttpCall(request.getMethod(), request.getPath(), headers, body);
    Reply reply = handler.apply(call);
    if (reply instanceof Reply.Streamed lines) {
      stream(call, lines);
      return false;
    }
    send((Reply.Complete) reply);
    // A client that is still sending a body over the limit reads the answer only afterwards.
    EntityUtils.consume(entity);
    return HttpVersion.HTTP_1_1.equals(request.getVersion())
        && !call.header("connection").equalsIgnoreCase("close");
  }

  private @Nullable ByteBuffer read(@Nullable HttpEntity entity, boolean clientWaits, int limit)
      throws IOException {
    if (entity == null) {
      return ByteBuffer.allocate(0);
    } else if (entity.getContentLength() > limit) {
      return null;
    } else if (clientWaits) {
      sendHead(new BasicClassicHttpResponse(HttpStatus.SC_CONTINUE));
    }
    byte[] bytes = entity.getContent().readNBytes(limit + 1);
    return bytes.length > limit ? null : ByteBuffer.wrap(bytes);
  }

  private void send(Reply.Complete reply) throws IOException {
    byte[] body = reply.body().getBytes(StandardCharsets.UTF_8);
    ClassicHttpResponse response = new BasicClassicHttpResponse(reply.code());
    response.addHeader("Content-Type", reply.mediaType());
    response.addHeader("Content-Length", body.length);
    for (String warning : reply.warnings()) {
      // A warning may name a user's key, whose line breaks must not end the header.
      String text = warning.replaceAll("[\\\\\"]", "\\\\$0").replaceAll("[^ -~]", "?");
      response.addHeader("Warning", "299 - \"" + text + "\"");
    }
    sendHead(response);
    socket.getOutputStream().write(body);
  }

  private void stream(HttpCall call, Reply.Streamed lines)
      throws IOException, InterruptedException {
    try {
      if (call.header("upgrade").equalsIgnoreCase("websocket")) {
        streamMessages(call, lines);
      } else {
        streamChunks(lines);
      }
    } finally {
      lines.end();
    }
  }

  private void streamMessages(HttpCall call, Reply.Streamed lines)
      throws IOException, InterruptedException {
    ClassicHttpResponse response = new BasicClassicHttpResponse(HttpStatus.SC_SWITCHING_PROTOCOLS);
    response.addHeader("Upgrade", "websocket");
    response.addHeader("Connection", "Upgrade");
    response.addHeader(
        "Sec-WebSocket-Accept", WebSocketFrames.acceptKey(call.header("sec-websocket-key")));
    sendHead(response);
    WebSocketFrames frames = new WebSocketFrames(socket);
    endAfter(frames::answerUntilClosed, lines);
    for (String line = lines.nextLine(); line != null; line = lines.nextLine()) {
      frames.sendText(line);
    }
    frames.sendClose();
  }

  private void streamChunks(Reply.Streamed lines) throws IOException, InterruptedException {
    ClassicHttpResponse response = new BasicClassicHttpResponse(HttpStatus.SC_OK);
    response.addHeader("Content-Type", "application/json");
    response.addHeader("Transfer-Encoding", "chunked");
    response.addHeader("Connection", "close");
    sendHead(response);
    endAfter(() -> socket.getInputStream().transferTo(OutputStream.nullOutputStream()), lines);
    try (OutputStream chunks =
        new ChunkedOutputStream(
            new SessionOutputBufferImpl(LIMITS.getBufferSize()), socket.getOutputStream(), 0)) {
      for (String line = lines.nextLine(); line != null; line = lines.nextLine()) {
        chunks.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        chunks.flush();
      }
    }
  }

  /** Only a read notices that a client has left a stream on which nothing is being sent. */
  private void endAfter(Listening listening, Reply.Streamed lines) {
    helpers.execute(
        () -> {
          try {
            listening.untilTheClientLeaves();
          } catch (IOException hungUp) {
            // That is one way to leave.
          } finally {
            lines.end();
          }
        });
  }

  private interface Listening {
    void untilTheClientLeaves() throws IOException;
  }

  private void sendHead(ClassicHttpResponse response) throws IOException {
    try {
      http.sendResponseHeader(response);
    } catch (HttpException e) {
      throw new IOException(e);
    }
    http.flush();
  }
}

package dev.kindsmith.testing.internal.http;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

/** The part of RFC 6455 that a watch needs: text goes out, and pings and a close come in. */
final class WebSocketFrames {
  private static final String HANDSHAKE_SUFFIX = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
  private static final int FINAL_FRAME = 0x80;
  private static final int TEXT = 1;
  private static final int CLOSE = 8;
  private static final int PING = 9;
  private static final int PONG = 10;
  private static final int LENGTH_IN_TWO_BYTES = 126;
  private static final int LENGTH_IN_EIGHT_BYTES = 127;
  private static final short NORMAL_CLOSURE = 1000;

  private final DataInputStream in;
  private final DataOutputStream out;

  WebSocketFrames(Socket socket) throws IOException {
    this.in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    this.out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
  }

  /** The answer to a client's {@code Sec-WebSocket-Key}. */
  static String acceptKey(String key) {
    byte[] text = (key + HANDSHAKE_SUFFIX).getBytes(StandardCharsets.US_ASCII);
    try {
      return Base64.getEncoder().encodeToString(MessageDigest.getInstance("SHA-1").digest(text));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-1.", e);
    }
  }

  void sendText(String text) throws IOException {
    send(TEXT, text.getBytes(StandardCharsets.UTF_8));
  }

  void sendClose() throws IOException {
    send(CLOSE, ByteBuffer.allocate(Short.BYTES).putShort(NORMAL_CLOSURE).array());
  }

  /** Answers pings. It returns at any other frame, since a watcher has nothing more to say. */
  void answerUntilClosed() throws IOException {
    while (in.readUnsignedByte() == (FINAL_FRAME | PING)) {
      byte[] payload = new byte[in.readUnsignedByte() & 0x7f];
      byte[] mask = new byte[4];
      in.readFully(mask);
      for (int i = 0; i < payload.length; i++) {
        payload[i] = (byte) (in.readByte() ^ mask[i % mask.length]);
      }
      send(PONG, payload);
    }
  }

  private synchronized void send(int opcode, byte[] payload) throws IOException {
    out.write(FINAL_FRAME | opcode);
    if (payload.length < LENGTH_IN_TWO_BYTES) {
      out.write(payload.length);
    } else if (payload.length <= 0xffff) {
      out.write(LENGTH_IN_TWO_BYTES);
      out.writeShort(payload.length);
    } else {
      out.write(LENGTH_IN_EIGHT_BYTES);
      out.writeLong(payload.length);
    }
    out.write(payload);
    out.flush();
  }
}

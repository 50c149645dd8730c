package dev.skep.cli.remote;

import dev.skep.error.SkepException;
import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.time.Duration;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import javax.security.auth.callback.Callback;
import javax.security.auth.callback.NameCallback;
import javax.security.auth.callback.PasswordCallback;
import org.apache.thrift.TConfiguration;
import org.apache.thrift.transport.TSaslClientTransport;
import org.apache.thrift.transport.TSocket;
import org.apache.thrift.transport.TTransport;
import org.apache.thrift.transport.TTransportException;

/** Opens the transport that a URL asks for: SASL PLAIN, a bare socket or HTTP, each with or without TLS. */
record Transports(HiveUrl url) {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(30);
    private static final int MAX_REPLY_BYTES = 1 << 30;

    String user() {
        return url.parameter("user", "anonymous");
    }

    String password() {
        return url.parameter("password", "anonymous");
    }

    boolean isHttp() {
        return url.parameter("transportMode", "binary").equalsIgnoreCase("http");
    }

    /** Without SASL or HTTP, the login travels in the call that opens the session. */
    boolean isBare() {
        return !isHttp() && url.parameter("auth", "").equalsIgnoreCase("noSasl");
    }

    private boolean isSecure() {
        return url.parameter("ssl", "false").equalsIgnoreCase("true");
    }

    TTransport open() throws IOException, GeneralSecurityException, TTransportException {
        if (!url.parameter("principal", "").isEmpty()) {
            throw SkepException.notSupported("Kerberos");
        }
        TConfiguration limits =
                new TConfiguration(MAX_REPLY_BYTES, MAX_REPLY_BYTES, TConfiguration.DEFAULT_RECURSION_DEPTH);
        return isHttp() ? http(limits) : binary();
    }

    private TTransport http(TConfiguration limits) throws IOException, GeneralSecurityException, TTransportException {
        HttpClient.Builder client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(CONNECT_TIMEOUT);
        if (isSecure()) {
            client.sslContext(tls());
        }
        String path = url.parameter("httpPath", "cliservice").replaceFirst("^/", "");
        URI uri;
        try {
            uri = new URI((isSecure() ? "https://" : "http://") + url.host() + ":" + url.port() + "/" + path);
        } catch (URISyntaxException e) {
            throw new IOException("its host and httpPath make no HTTP address: " + e.getReason(), e);
        }
        return new HttpTransport(limits, client.build(), uri, user(), password());
    }

    private TTransport binary() throws IOException, GeneralSecurityException, TTransportException {
        Socket socket = isSecure() ? tls().getSocketFactory().createSocket() : new Socket();
        try {
            if (socket instanceof SSLSocket secure) {
                // A socket, unlike the HTTP client, does not compare the certificate with the host's name by itself.
                SSLParameters parameters = secure.getSSLParameters();
                parameters.setEndpointIdentificationAlgorithm("HTTPS");
                secure.setSSLParameters(parameters);
            }
            socket.connect(new InetSocketAddress(url.host(), url.port()), (int) CONNECT_TIMEOUT.toMillis());
            TTransport plain = new TSocket(socket);
            plain.getConfiguration().setMaxMessageSize(MAX_REPLY_BYTES);
            plain.getConfiguration().setMaxFrameSize(MAX_REPLY_BYTES);
            if (isBare()) {
                return plain;
            }
            TTransport sasl = new TSaslClientTransport("PLAIN", null, "hive", url.host(), Map.of(), this::logIn, plain);
            sasl.open();
            return sasl;
        } catch (IOException | TTransportException e) {
            socket.close();
            throw e;
        }
    }

    private void logIn(Callback[] callbacks) {
        for (Callback callback : callbacks) {
            if (callback instanceof NameCallback name) {
                name.setName(user());
            } else if (callback instanceof PasswordCallback secret) {
                secret.setPassword(password().toCharArray());
            }
        }
    }

    private SSLContext tls() throws IOException, GeneralSecurityException {
        String store = url.parameter("sslTrustStore", "");
        if (store.isEmpty()) {
            return SSLContext.getDefault();
        }
        if (!new File(store).isFile()) {
            throw new IOException("the trust store " + store + " is not a file");
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(KeyStore.getInstance(
                new File(store), url.parameter("trustStorePassword", "").toCharArray()));
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }
}

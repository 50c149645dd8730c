package dev.skep.jdbc;

import java.io.InputStream;
import java.math.BigDecimal;
import java.net.URL;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.NClob;
import java.sql.Ref;
import java.sql.RowId;
import java.sql.SQLException;
import java.sql.SQLXML;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Refuses scrolling, and the kinds of value that Skep lacks. */
abstract class ForwardOnlyResultSet extends LabelledResultSet {
    @Deprecated
    @Override
    public BigDecimal getBigDecimal(int columnIndex, int scale) throws SQLException {
        throw SqlErrors.unsupported("ResultSet.getBigDecimal");
    }

    @Override
    public InputStream getAsciiStream(int columnIndex) throws SQLException {
        throw SqlErrors.unsupported("ResultSet.getAsciiStream");
    }

    @Deprecated
    @Override
    public InputStream getUnicodeStream(int columnIndex) throws SQLException {
        throw SqlErrors.unsupported("ResultSet.getUnicodeStream");
    }

    @Override
    public String getCursorName() throws SQLException {
        throw SqlErrors.unsupported("ResultSet.getCursorName");
    }

    @Override
    public boolean isLast() throws SQLException {
        throw SqlErrors.unsupported("scrolling through a result set");
    }

    @Override
    public void beforeFirst() throws SQLException {
        throw SqlErrors.unsupported("scrolling through a result set");
    }

    @Override
    public void afterLast() throws SQLException {
        throw SqlErrors.unsupported("scrolling through a result set");
    }

    @Override
    public boolean first() throws SQLException {
        throw SqlErrors.unsupported("scrolling through a result set");
    }

    @Override
    public boolean last() throws SQLException {
        throw SqlErrors.unsupported("scrolling through a result set");
    }

    @Override
    public boolean absolute(int row) throws SQLException {
        throw SqlErrors.unsupported("scrolling through a result set");
    }

    @Override
    public boolean relative(int rows) throws SQLException {
        throw SqlErrors.unsupported("scrolling through a result set");
    }

    @Override
    public boolean previous() throws SQLException {
        throw SqlErrors.unsupported("scrolling through a result set");
    }

    @Override
    public Ref getRef(int columnIndex) throws SQLException {
        throw SqlErrors.unsupported("ResultSet.getRef");
    }

    @Override
    public Blob getBlob(int columnIndex) throws SQLException {
        throw SqlErrors.unsupported("ResultSet.getBlob");
    }

    @Override
    public Clob getClob(int columnIndex) throws SQLException {
        throw SqlErrors.unsupported("ResultSet.getClob");
    }

    @Override
    public @Nullable Object getObject(int columnIndex, Map<String, Class<?>> map) throws SQLException {
        return getObject(columnIndex);
    }

    @Override
    public URL getURL(int columnIndex) throws SQLException {
        throw SqlErrors.unsupported("ResultSet.getURL");
    }

    @Override
    public RowId getRowId(int columnIndex) throws SQLException {
        throw SqlErrors.unsupported("ResultSet.getRowId");
    }

    @Override
    public NClob getNClob(int columnIndex) throws SQLException {
        throw SqlErrors.unsupported("ResultSet.getNClob");
    }

    @Override
    public SQLXML getSQLXML(int columnIndex) throws SQLException {
        throw SqlErrors.unsupported("ResultSet.getSQLXML");
    }
}

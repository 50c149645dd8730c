/** XPath 1.0 on XML text. Nothing outside the text is ever read. */
@NullMarked
package dev.skep.function.xml;

import org.jspecify.annotations.NullMarked;

package dev.skep.processor;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.DynamicConstantDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Arrays;
import java.util.List;

/** Code that does what the JDK's {@code SwitchBootstraps} and {@code ObjectMethods} would link a call site to. */
final class DispatchBodies {
    private static final ClassDesc OBJECTS = ClassDesc.of("java.util.Objects");

    private DispatchBodies() {}

    static boolean has(DynamicCallSiteDesc site) {
        return switch (((DirectMethodHandleDesc) site.bootstrapMethod()).owner().displayName() + "."
                + site.invocationName()) {
            case "ObjectMethods.equals", "ObjectMethods.hashCode" -> true;
            case "SwitchBootstraps.typeSwitch" ->
                Arrays.stream(site.bootstrapArgs())
                        .allMatch(label ->
                                (label instanceof ClassDesc type && !type.isPrimitive()) || isEnumConstant(label));
            default -> false;
        };
    }

    private static boolean isEnumConstant(ConstantDesc label) {
        return label instanceof DynamicConstantDesc<?> constant
                && constant.constantType().equals(ConstantDescs.CD_EnumDesc);
    }

    static void write(DynamicCallSiteDesc site, CodeBuilder code) {
        List<ConstantDesc> arguments = List.of(site.bootstrapArgs());
        if (site.invocationName().equals("typeSwitch")) {
            firstMatchingCase(arguments, code);
            return;
        }
        List<DirectMethodHandleDesc> fields = arguments.stream()
                .skip(2)
                .map(DirectMethodHandleDesc.class::cast)
                .toList();
        if (site.invocationName().equals("equals")) {
            equality((ClassDesc) arguments.getFirst(), fields, code);
        } else {
            hash(fields, code);
        }
    }

    /** Takes a value and the first case to try. Null gives -1, and no match the number of cases. */
    private static void firstMatchingCase(List<ConstantDesc> labels, CodeBuilder code) {
        code.aload(0).ifThen(Opcode.IFNULL, then -> then.iconst_m1().ireturn());
        for (int i = 0; i < labels.size(); i++) {
            Label next = code.newLabel();
            if (labels.get(i) instanceof DynamicConstantDesc<?> constant) {
                // The compiler spells a constant of an enum as the call EnumDesc.of(ClassDesc.of(type), name).
                ClassDesc type = ClassDesc.of(
                        (String) ((DynamicConstantDesc<?>) constant.bootstrapArgs()[1]).bootstrapArgs()[1]);
                code.aload(0)
                        .getstatic(type, (String) constant.bootstrapArgs()[2], type)
                        .if_acmpne(next);
            } else {
                code.aload(0).instanceOf((ClassDesc) labels.get(i)).ifeq(next);
            }
            code.iload(1).loadConstant(i).if_icmpgt(next);
            code.loadConstant(i).ireturn().labelBinding(next);
        }
        code.loadConstant(labels.size()).ireturn();
    }

    private static void equality(ClassDesc record, List<DirectMethodHandleDesc> fields, CodeBuilder code) {
        Label differs = code.newLabel();
        code.aload(0).aload(1).ifThen(Opcode.IF_ACMPEQ, then -> then.iconst_1().ireturn());
        code.aload(1).instanceOf(record).ifeq(differs);
        for (DirectMethodHandleDesc field : fields) {
            ClassDesc type = field.invocationType().returnType();
            code.aload(0).getfield(record, field.methodName(), type);
            code.aload(1).checkcast(record).getfield(record, field.methodName(), type);
            if (type.isPrimitive()) {
                code.invokestatic(helper(type), "compare", MethodTypeDesc.of(CD_int, type, type))
                        .ifne(differs);
            } else {
                code.invokestatic(OBJECTS, "equals", MethodTypeDesc.of(CD_boolean, CD_Object, CD_Object))
                        .ifeq(differs);
            }
        }
        code.iconst_1().ireturn().labelBinding(differs).iconst_0().ireturn();
    }

    private static void hash(List<DirectMethodHandleDesc> fields, CodeBuilder code) {
        code.iconst_0();
        for (DirectMethodHandleDesc field : fields) {
            ClassDesc type = field.invocationType().returnType();
            code.loadConstant(31).imul().aload(0).getfield(field.owner(), field.methodName(), type);
            code.invokestatic(
                            helper(type), "hashCode", MethodTypeDesc.of(CD_int, type.isPrimitive() ? type : CD_Object))
                    .iadd();
        }
        code.ireturn();
    }

    /** The class whose static methods compare and hash values of a type. */
    private static ClassDesc helper(ClassDesc type) {
        return switch (type.descriptorString()) {
            case "Z" -> ConstantDescs.CD_Boolean;
            case "B" -> ConstantDescs.CD_Byte;
            case "S" -> ConstantDescs.CD_Short;
            case "C" -> ConstantDescs.CD_Character;
            case "I" -> ConstantDescs.CD_Integer;
            case "J" -> ConstantDescs.CD_Long;
            case "F" -> ConstantDescs.CD_Float;
            case "D" -> ConstantDescs.CD_Double;
            default -> OBJECTS;
        };
    }
}

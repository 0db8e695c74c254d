package io.fabricwatch.standalone;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The boundaries between modules. This is the only module that sees them all. */
class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.fabricwatch");

    @Test
    void theCoreIsPlainJavaWithNoInputOrOutput() {
        classes()
                .that()
                .resideInAPackage("io.fabricwatch.core..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("io.fabricwatch.core..", "java..", "org.jspecify..", "")
                .check(ALL);
        noClasses()
                .that()
                .resideInAPackage("io.fabricwatch.core..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio.file..", "java.net..", "java.sql..")
                .check(ALL);
    }

    @Test
    void onlyFormatsUsePoi() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.fabricwatch.formats..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.poi..")
                .check(ALL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ingest", "topology", "compare", "export"})
    void onlyStandaloneKnowsAService(String service) {
        String own = "io.fabricwatch." + service + "..";
        classes()
                .that()
                .resideInAPackage(own)
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAnyPackage(own, "io.fabricwatch.standalone..")
                .check(ALL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cli", "formats", "events"})
    void whatTheCommandLineLoadsIsFreeOfQuarkus(String module) {
        noClasses()
                .that()
                .resideInAPackage("io.fabricwatch." + module + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.quarkus..", "io.smallrye..", "jakarta..", "io.fabricwatch.service..")
                .check(ALL);
    }
}

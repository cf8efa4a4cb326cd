package app.metes.formats;

import app.metes.formats.advisory.Osv;
import app.metes.formats.agent.ClaudeSettings;
import app.metes.formats.agent.CodexConfig;
import app.metes.formats.agent.CodexRules;
import app.metes.formats.agent.CopilotSettings;
import app.metes.formats.agent.CursorSettings;
import app.metes.formats.agent.GeminiPolicy;
import app.metes.formats.agent.GeminiSettings;
import app.metes.formats.agent.McpServers;
import app.metes.formats.agent.OpenCodeSettings;
import app.metes.formats.agent.OpenShellPolicy;
import app.metes.formats.agent.SandboxRuntime;
import app.metes.formats.agent.SeatbeltProfile;
import app.metes.formats.attempt.JUnitXml;
import app.metes.formats.attempt.ProbeResults;
import app.metes.formats.attempt.Tap;
import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.egress.IptablesFormat;
import app.metes.formats.config.egress.NftablesFormat;
import app.metes.formats.config.egress.SquidConfFormat;
import app.metes.formats.inside.AgentsecPack;
import app.metes.formats.inside.Amicontained;
import app.metes.formats.inside.MappingAndLimits;
import app.metes.formats.inside.MountContents;
import app.metes.formats.inside.Mountinfo;
import app.metes.formats.inside.ProcStatus;
import app.metes.formats.inside.SandboxProbe;
import app.metes.formats.inside.SocketStatistics;
import app.metes.formats.inside.Uname;
import app.metes.formats.kit.KitNotes;
import app.metes.formats.scan.DockerBench;
import app.metes.formats.scan.Grype;
import app.metes.formats.scan.KubeBench;
import app.metes.formats.scan.Nmap;
import app.metes.formats.scan.Sarif;
import app.metes.formats.scan.Trivy;
import app.metes.formats.spi.Format;
import java.util.List;

/** The formats of surveys, probes and other tools' results. */
public final class SurveyFormats {
    /** Those that can quote another format's text come before it. */
    public static final List<Format> ALL = List.of(
            new KitNotes(),
            new MountContents(),
            new ProbeResults(),
            new SandboxProbe(),
            new AgentsecPack(),
            new Sarif(),
            new Trivy(),
            new Grype(),
            new KubeBench(),
            new DockerBench(),
            new Nmap(),
            new Osv(),
            new JUnitXml(),
            new Tap(),
            new Amicontained(),
            new ProcStatus(),
            new MappingAndLimits(),
            new Mountinfo(),
            new SocketStatistics(),
            new Uname());

    /** Policies that stand beside sandboxes. They are read after those, so that they can be fitted to them. */
    static final List<ConfigurationFormat> POLICIES = List.of(
            new IptablesFormat(),
            new NftablesFormat(),
            new SquidConfFormat(),
            new OpenCodeSettings(),
            new CopilotSettings(),
            new GeminiSettings(),
            new GeminiPolicy(),
            new CursorSettings(),
            new ClaudeSettings(),
            new CodexRules(),
            new CodexConfig(),
            new OpenShellPolicy(),
            new SeatbeltProfile(),
            new SandboxRuntime(),
            new McpServers());

    private SurveyFormats() {}
}

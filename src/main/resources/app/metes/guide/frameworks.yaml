# The index for auditors. Identifiers and titles are those of the edition named; which protections and
# safeguards bear on each is model-labelled. "beyond" is the part of it that no such assessment examines.
# An item with neither is one on which nothing bears.
- title: OWASP Top 10 for Agentic Applications
  edition: Version 2026, of December 2025, by the OWASP Gen AI Security Project
  items:
    - {id: ASI01, title: Agent Goal Hijack}
    - id: ASI02
      title: Tool Misuse and Exploitation
      protections: [tools, network]
      safeguards: [tool-allow-list]
      beyond: Harm done with an approved tool, within its rights.
    - id: ASI03
      title: Identity and Privilege Abuse
      protections: [secrets, host]
      beyond: How the agent's own identity is issued, or passed to other agents.
    - {id: ASI04, title: Agentic Supply Chain Vulnerabilities}
    - id: ASI05
      title: Unexpected Code Execution (RCE)
      protections: [host, files, network]
      safeguards: [os-isolation]
      beyond: Whether the agent can be led to run code. Only what that code could reach is examined.
    - id: ASI06
      title: Memory & Context Poisoning
      protections: [tasks]
      safeguards: [environment-per-task]
      beyond: What the agent's memory and retrieved documents contain.
    - {id: ASI07, title: Insecure Inter-Agent Communication}
    - {id: ASI08, title: Cascading Failures}
    - {id: ASI09, title: Human-Agent Trust Exploitation}
    - {id: ASI10, title: Rogue Agents}

- title: MITRE ATLAS
  edition: Version 5.6.0
  rest: Every other technique, among them AML.T0051 LLM Prompt Injection.
  items:
    - id: AML.T0025
      title: Exfiltration via Cyber Means
      protections: [network]
      beyond: Data sent to a destination that is allowed.
    - id: AML.T0037
      title: Data from Local System
      protections: [files]
      beyond: What the task's own files contain.
    - id: AML.T0053
      title: AI Agent Tool Invocation
      protections: [tools]
      safeguards: [tool-allow-list]
      beyond: Who can instruct the agent.
    - id: AML.T0055
      title: Unsecured Credentials
      protections: [secrets]
      beyond: Credentials inside the image, the code or the task's own files.
    - id: AML.T0086
      title: Exfiltration via AI Agent Tool Invocation
      protections: [tools, network]
      beyond: Data sent through an approved tool.
    - id: AML.T0105
      title: Escape to Host
      protections: [host, files]
      safeguards: [os-isolation]
      beyond: Flaws in the kernel or the hypervisor, which is assumed to hold.

- title: NIST SP 800-53
  edition: Revision 5.1.1
  rest: Every other control, and every policy and procedure of the organisation.
  items:
    - id: AC-3
      title: Access Enforcement
      protections: [files, secrets]
      beyond: Access by people, and by other systems.
    - id: AC-4
      title: Information Flow Enforcement
      protections: [network]
      beyond: What the allowed traffic contains.
    - id: AC-6
      title: Least Privilege
      protections: [host, tools]
      beyond: The privileges of people, and of processes outside the sandbox.
    - id: AU-9
      title: Protection of Audit Information
      safeguards: [tamper-resistant-log]
      beyond: Logs other than that of tool calls.
    - id: CA-8
      title: Penetration Testing
      safeguards: [adversarial-exercises]
      beyond: Any search for new flaws. This assessment runs no exploit.
    - id: SC-4
      title: Information in Shared System Resources
      protections: [tasks]
      safeguards: [environment-per-task]
      beyond: Side channels in shared hardware.
    - id: SC-7
      title: Boundary Protection
      protections: [network]
      safeguards: [default-deny]
      beyond: Every boundary other than the sandbox's own.
    - id: SC-39
      title: Process Isolation
      protections: [host, tasks]
      safeguards: [os-isolation]
      beyond: Flaws in the kernel or the hypervisor, which is assumed to hold.
